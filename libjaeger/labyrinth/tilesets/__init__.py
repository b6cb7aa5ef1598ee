"""Labyrinths that use only some of the five shapes."""

"""Mods: the class to subclass, what its hooks are handed, and what it keeps in the game."""

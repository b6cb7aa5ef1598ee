"""Labyrinths in files: `read`, `write`, and the few modules that both use."""

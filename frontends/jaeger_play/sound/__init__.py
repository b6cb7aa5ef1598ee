"""Sounds, made by arithmetic and placed round Hedi."""

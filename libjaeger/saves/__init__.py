"""Saved games: the file, the encoding of the state in it, and replays."""

"""Saved games: the file, the codec of the state in it, and replays."""

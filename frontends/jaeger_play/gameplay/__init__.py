"""A game as the window plays it: its clock, free walking, and playback."""

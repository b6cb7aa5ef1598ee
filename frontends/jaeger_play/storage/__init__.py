"""The player's files: settings, scores and the saved game."""

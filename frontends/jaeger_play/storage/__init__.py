"""What the window keeps between runs: settings, scores and the saved game."""

"""Three modelled players, by which the game is balanced."""

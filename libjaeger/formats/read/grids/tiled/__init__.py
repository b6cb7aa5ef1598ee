"""Reading a map as the Tiled editor saves it: tilesets, layers, walls and objects."""

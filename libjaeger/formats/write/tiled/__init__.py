"""A labyrinth as a map for the Tiled editor: the map's file, its objects, and its tile sheet."""

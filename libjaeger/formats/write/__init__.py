"""From a labyrinth to text, JSON, pictures, PDF and Tiled maps."""

"""From a labyrinth to text, JSON and pictures."""

"""The album of the Baron's cats."""

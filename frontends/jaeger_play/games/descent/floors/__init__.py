"""The stone and the furnishings of each depth."""

"""The ending: the lift comes up into the morning."""

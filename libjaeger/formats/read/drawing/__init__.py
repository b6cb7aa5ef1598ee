"""Reading drawings in text, in which walls and cells take turns."""

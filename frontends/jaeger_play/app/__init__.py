"""The command, the window, and the object that says which screen is up."""

"""Each module here adds one kind of thing to a scene."""

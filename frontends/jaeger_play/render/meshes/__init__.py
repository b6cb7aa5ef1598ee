"""The shapes of the stonework and of all that stands in it, as arrays of triangles."""

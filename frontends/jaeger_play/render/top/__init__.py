"""The view from above: flat pictures, laid out and painted with no OpenGL, and then drawn."""

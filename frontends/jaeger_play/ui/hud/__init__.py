"""Everything flat that is drawn over the view. Only `canvas` touches OpenGL."""

"""Everything flat that is drawn over the view. Only `overlay` touches OpenGL."""

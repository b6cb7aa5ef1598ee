"""Everything flat that is drawn over the view. Only `gl_overlay` touches OpenGL."""

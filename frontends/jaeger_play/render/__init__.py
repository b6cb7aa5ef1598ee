"""The 3D view. Only `gpu`, `target` and `renderer` touch OpenGL."""

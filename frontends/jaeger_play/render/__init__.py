"""The 3D view. Only `gpu`, `target` and the `*_pass` modules with `renderer` touch OpenGL."""

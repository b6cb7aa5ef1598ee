"""The meshes of Descent."""

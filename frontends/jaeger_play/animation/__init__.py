"""What moves on screen between the engine's steps."""

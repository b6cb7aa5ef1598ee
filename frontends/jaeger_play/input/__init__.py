"""Keys, the mouse and gamepads, and what the player means by them."""

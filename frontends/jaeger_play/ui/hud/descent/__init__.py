"""What Descent draws over the view: its HUD, the lift's panel, and their pictures."""

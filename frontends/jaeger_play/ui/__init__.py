"""All that is drawn flat over the view: the screens, the HUD and its words."""

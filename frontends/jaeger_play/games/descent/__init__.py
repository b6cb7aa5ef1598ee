"""All that a player sees, hears and keeps of Descent."""

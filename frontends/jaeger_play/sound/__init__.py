"""Synthesized sounds, panned to where they come from."""

"""The lift, and the choice that is made in it."""

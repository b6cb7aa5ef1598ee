"""The scenery of Descent: its three looks, the study, the lift and the Baron."""

"""The screens. Each takes presses, and draws itself on the overlay it is handed."""

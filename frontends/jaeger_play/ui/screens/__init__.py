"""The screens. Each takes presses, and draws itself on the canvas it is handed."""

"""The screens of Descent."""

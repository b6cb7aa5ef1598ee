"""The Baron and his study."""

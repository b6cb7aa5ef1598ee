"""The classic hunt: its hints, title page, ending and scores."""

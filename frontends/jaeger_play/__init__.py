"""`jaeger-play`: the first-person window."""

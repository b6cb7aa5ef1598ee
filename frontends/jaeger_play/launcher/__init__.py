"""`jaeger-play` and `play`: the options, the opening screen, and the one list of our games."""

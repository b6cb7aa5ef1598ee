"""What `jaeger-gen` and `jaeger-play` share: their options, and how they fail."""

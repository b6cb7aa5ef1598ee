"""The `jaeger-gen` command."""

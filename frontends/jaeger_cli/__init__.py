"""`jaeger-gen`, its picture writers, and the options that it shares with `jaeger-play`."""

"""What the reader and the writer of labyrinth JSON must agree on."""

FORMAT = "jaeger-labyrinth"
VERSION = 1

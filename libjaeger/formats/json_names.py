"""What the reader and the writer of labyrinth JSON must agree on."""

FORMAT = "jaeger-labyrinth"
# Version 2 is for rock and hatches, which a reader of version 1 would mend away.
PLAIN_VERSION, VERSION = 1, 2

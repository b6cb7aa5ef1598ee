"""What the readers and the writers of labyrinths, levels and Tiled maps must agree on."""

FORMAT = "jaeger-labyrinth"
# Version 2 is for rock and hatches, which a reader of version 1 would mend away.
PLAIN_VERSION, VERSION = 1, 2

LEVEL_FORMAT = "jaeger-level"
LEVEL_VERSION = 1

# The classes of object in a Tiled map that are not entities.
MAP_CLASSES = ("door", "hatch", "goal", "way-out", "room", "route")

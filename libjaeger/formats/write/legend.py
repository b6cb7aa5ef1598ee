"""Laying out the legend under a picture with Things."""

from collections.abc import Iterator

from libjaeger.formats.write.symbols import Label

_SIZE = 8
_BADGE_WIDTH = 20
_LEAST_ROOM, _MOST_ROOM = 25, 130  # For a name.


def legend_of(names: dict[str, str], width: float) -> Iterator[tuple[str, Label, int, float]]:
    """Each letter, its name as placed from its middle, its line, and the x of its middle."""
    # A name may reach into the margin, or a narrow labyrinth would have no room for any.
    room = min(_MOST_ROOM, max(_LEAST_ROOM, width))
    line, left = 0, 0.0
    for letter, name in names.items():
        label = Label(name, _BADGE_WIDTH / 2, _SIZE * 0.35, _SIZE)
        while _width(label) > room:
            name = name[:-1]
            label = label._replace(text=name + "...")
        length = _BADGE_WIDTH + _width(label) + _SIZE / 2
        if left and left + length > width:
            line, left = line + 1, 0
        yield letter, label, line, left + _BADGE_WIDTH / 2
        left += length


def _width(label: Label) -> float:
    """A guess on the wide side, since an SVG's font is the viewer's choice."""
    shares = (1 if c in "MWmw@%" else 0.75 if c.isupper() else 0.62 for c in label.in_latin)
    return label.size * sum(shares)

"""Laying out the legend under a picture with Things."""

from collections.abc import Iterator

from libjaeger.formats.marks import ThingMark
from libjaeger.formats.write.symbols import Label

_SIZE = 8
_LETTER_WIDTH = 0.65 * _SIZE  # More than that of most letters, in any font that may be used.
_BADGE_WIDTH = 20
_MOST_LETTERS = 24


def legend_of(
    marks: dict[str, ThingMark], width: float
) -> Iterator[tuple[ThingMark, Label, int, float]]:
    """Each mark, its name as placed from its middle, its line, and the x of its middle."""
    names: dict[ThingMark, str] = {}
    for kind, mark in marks.items():
        names[mark] = "others" if mark in names else kind
    # A name may reach into the margin, or a narrow labyrinth would have no room for any.
    room = min(_MOST_LETTERS, max(4, int(width / _LETTER_WIDTH)))
    line, left = 0, 0.0
    for mark, name in names.items():
        label = Label(name, _BADGE_WIDTH / 2, _SIZE * 0.35, _SIZE)
        while len(label.in_latin) > room:
            name = name[:-1]
            label = label._replace(text=name + "...")
        length = _BADGE_WIDTH + (len(label.in_latin) + 1) * _LETTER_WIDTH
        if left and left + length > width:
            line, left = line + 1, 0
        yield mark, label, line, left + _BADGE_WIDTH / 2
        left += length

"""The Baron's 500 cats. Albums keep only their numbers, so what a number gives must not change."""

from typing import TypeAlias

import attrs

from libjaeger import ArgumentError, printable
from libjaeger.descent.cat_names import EPITHETS, NAMES, SURNAMES, TITLES
from libjaeger.descent.epitaphs import DEEDS, FAREWELLS

CAT_COUNT = 500
"""How many cats there are."""
# The numbers of the cats that haunt the floors of each region.
HAUNTS = range(1, 101), range(101, 281), range(281, CAT_COUNT + 1)

Rgb: TypeAlias = tuple[int, int, int]

_WHITE = 245, 242, 235
# Each fur's name, its colour, and that of its darker markings.
_FURS = (
    ("ginger", (226, 135, 56), (158, 74, 26)),
    ("silver", (196, 202, 212), (84, 90, 104)),
    ("chocolate", (112, 72, 48), (56, 34, 24)),
    ("cream", (240, 220, 178), (190, 146, 92)),
    ("blue", (116, 134, 164), (58, 70, 98)),
    ("black", (52, 50, 62), (16, 14, 20)),
    ("lilac", (184, 164, 190), (112, 90, 126)),
    ("cinnamon", (178, 108, 70), (106, 56, 34)),
    ("white", _WHITE, (150, 146, 150)),
    ("smoke", (128, 126, 130), (38, 34, 40)),
    ("apricot", (246, 184, 128), (200, 116, 62)),
)
_PATTERNS = "tabby", "plain", "tuxedo", "spotted", "patched", "pointed", "socks"
_COATS = {
    "tabby": "{} tabby",
    "plain": "{} all over",
    "tuxedo": "{} with a bib",
    "spotted": "spotted {}",
    "patched": "patched {}",
    "pointed": "{} with dark points",
    "socks": "{} with socks",
}
_EYES = (
    (255, 196, 48),
    (120, 220, 110),
    (110, 186, 255),
    (240, 130, 40),
    (206, 226, 90),
    (96, 226, 206),
)


@attrs.frozen
class Coat:
    """Colours are red, green and blue, from 0 to 255. `marks` is the colour of the `pattern`.

    That is "plain", "tabby", "tuxedo", "spotted", "patched", "pointed" or "socks".
    """

    name: str
    pattern: str
    fur: Rgb
    marks: Rgb
    eyes: Rgb


@attrs.frozen
class Cat:
    """One of the Baron's cats. `look` is the region that it haunts, as in a `Status`."""

    number: int
    name: str
    coat: Coat
    epitaph: str
    look: int


def cat(number: int) -> Cat:
    """The cat with that number, from 1 to `CAT_COUNT`."""
    if type(number) is not int or not 1 <= number <= CAT_COUNT:
        given = printable(repr(number))
        raise ArgumentError(f"a cat's number must be from 1 to {CAT_COUNT}, not {given}")
    index = number - 1
    # A deed comes round again only much deeper, with another name and another farewell.
    deed = DEEDS[(index * 37 + index // len(DEEDS) * 11) % len(DEEDS)]
    epitaph = f"{deed} {FAREWELLS[index % len(FAREWELLS)]}"
    region = next(region for region, numbers in enumerate(HAUNTS) if number in numbers)
    return Cat(number, _name(index), _coat(index), epitaph, region)


def _name(index: int) -> str:
    """Each of the names is worn in four ways, by four cats."""
    lap, place = divmod(index, len(NAMES))
    name = NAMES[place]
    return (
        name,
        f"{TITLES[index % len(TITLES)]} {name}",
        f"{name} the {EPITHETS[index % len(EPITHETS)]}",
        f"{name} {SURNAMES[index % len(SURNAMES)]}",
    )[(lap + place) % 4]


def _coat(index: int) -> Coat:
    colour, fur, marks = _FURS[index % len(_FURS)]
    pattern = _PATTERNS[index % len(_PATTERNS)]
    if pattern == "plain":
        marks = fur
    elif pattern in ("tuxedo", "socks"):
        marks = marks if min(fur) > 170 else _WHITE  # White would not show on a pale fur.
    return Coat(_COATS[pattern].format(colour), pattern, fur, marks, _EYES[index % len(_EYES)])

"""Reading drawings of posts and walls, in ASCII or box drawing, with cells of any width."""

import numpy as np

from libjaeger.formats.read.drawing.char_grid import (
    ACROSS,
    BOXES,
    CONTROLS,
    DOWN,
    OPENING,
    POSTS,
    Lattice,
    Text,
)
from libjaeger.labyrinth.lattice import PITCH
from libjaeger.labyrinth.walls import sides_towards

_FREE_POST = "·"
_UP, _DOWN = "╵│└├┘┤┴┼", "╷│┌├┐┤┬┼"  # What reaches that way.


def read_posts(page: Text) -> Lattice:
    boxed = chr(page.codes[0, 0]) in BOXES
    post = page.has(BOXES + _FREE_POST + " " if boxed else POSTS)
    width = page.width
    if not post[0, 0]:
        raise page.error(0, 0, "the drawing begins here, with no top wall")
    pitch = _box_pitch(page) if boxed else int(post[0, 1:].argmax()) + 1
    if pitch < 2 or (width - 1) % pitch:
        problem = "the top wall must be evenly spaced posts with walls between"
        raise page.error(0, 1 if pitch < 2 else width - 1, problem)

    lattice = Lattice.of(page, ACROSS + DOWN, (1, pitch - 1))
    y, x = lattice.places
    on_line, in_line = y % 2 == 0, x % 2 == 0
    across, down, opening = page.has(ACROSS), page.has(DOWN), page.has(OPENING)
    walled = across[:, lattice.columns[x]]  # Its first character says whether a wall is there.
    # In a room, a post that no wall touches may be left out.
    touched = sides_towards(across | down) != 0
    touched[[0, -1]] = touched[:, [0, width - 1]] = True
    inside = "the inside of a cell (is the line out of step with the posts?)"
    page.refuse_first(
        (on_line & in_line & ~post & (touched | ~page.has(" ")), "a post"),
        (on_line & ~in_line & walled & ~across, "the rest of the wall"),
        (on_line & ~in_line & ~walled & ~opening, "a whole wall or an opening"),
        (~on_line & in_line & page.has("+┌"), "a row (does a second drawing begin here?)"),
        (~on_line & in_line & ~down & ~opening, "a wall (|) or an opening"),
        (~on_line & ~in_line & page.has(DOWN + BOXES + CONTROLS), inside),
    )
    page.check_height(len(post), width // pitch)
    _refuse_loose_ends(page)
    lattice.solid[::2, ::2], lattice.solid[1::2, 1::2] = True, False
    return lattice


def _refuse_loose_ends(page: Text) -> None:
    """Box drawing shows where walls went on, unless it has a cross for every post."""
    if (page.has(BOXES) & ~page.has(ACROSS + "┼"))[::2].any():
        last = len(page.codes) - 1
        for y, reaching, beyond in (0, _UP, "above the first"), (last, _DOWN, "below the last"):
            if (loose := page.has(reaching)[y]).any():
                problem = f"a wall goes on {beyond} line; is the drawing cut off?"
                raise page.error(y, int(loose.argmax()), problem)


def _box_pitch(page: Text) -> int:
    """In box drawing a post in a straight wall looks like wall, so go by the other posts."""
    junctions = page.has(BOXES) & ~page.has(ACROSS)
    pitch = int(np.gcd.reduce(np.flatnonzero(junctions[::2].any(axis=0))))
    if pitch == 1:  # Some line is out of step. The usual spacing will show which.
        return PITCH
    # Our own drawings show every post, even if no junction gives the spacing away.
    every_post = page.has(BOXES + _FREE_POST)[::2, ::PITCH].all()
    return PITCH if pitch % PITCH == 0 and every_post else pitch

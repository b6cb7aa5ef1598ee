"""Reading drawings of posts and walls, in ASCII or box drawing, with cells of any width."""

import numpy as np

from libjaeger.formats.read.drawing.char_grid import (
    ACROSS,
    BOX_DRAWING,
    CONTROLS,
    DOWN,
    OPENING,
    POSTS,
    Lattice,
    Page,
)
from libjaeger.labyrinth.lattice import PITCH

_FREE_POST = "·"
_REACHING_UP = "╵│└├┘┤┴┼"
_REACHING_DOWN = "╷│┌├┐┤┬┼"


def read_posts(page: Page) -> Lattice:
    boxed = chr(page.codes[0, 0]) in BOX_DRAWING
    post = page.has(BOX_DRAWING + _FREE_POST + " " if boxed else POSTS)
    width = page.width
    if not post[0, 0]:
        raise page.error(0, 0, "the drawing begins here, with no top wall")
    pitch = _box_pitch(page) if boxed else int(post[0, 1:].argmax()) + 1
    if pitch < 2 or (width - 1) % pitch:
        problem = "the top wall must be evenly spaced posts with walls between"
        raise page.error(0, 1 if pitch < 2 else width - 1, problem)

    y, x = np.ogrid[: len(post), : post.shape[1]]
    on_wall_line, in_post_column = y % 2 == 0, x % pitch == 0
    across, down, opening = page.has(ACROSS), page.has(DOWN), page.has(OPENING)
    # The first character of a wall says whether all of it is there.
    walled = across[:, np.minimum(x[0] // pitch * pitch + 1, width - 1)]
    between = on_wall_line & ~in_post_column
    # In a room, a post that no wall touches may be left out.
    walls = np.pad(across | down, 1)
    touched = walls[:-2, 1:-1] | walls[2:, 1:-1] | walls[1:-1, :-2] | walls[1:-1, 2:]
    touched[[0, -1]] = touched[:, [0, width - 1]] = True
    post |= page.has(" ") & ~touched
    page.refuse_second_drawing(across[:, 1::pitch])
    page.refuse_first(
        [
            ((x >= width) & ~page.has(" "), "nothing beyond the east wall"),
            ((x < width) & on_wall_line & in_post_column & ~post, "a post"),
            ((x < width) & between & walled & ~across, "the rest of the wall"),
            ((x < width) & between & ~walled & ~opening, "a whole wall or an opening"),
            (~on_wall_line & in_post_column & ~down & ~opening, "a wall (|) or an opening"),
            (
                ~on_wall_line & ~in_post_column & page.has(DOWN + BOX_DRAWING + CONTROLS),
                "the inside of a cell (is the line out of step with the posts?)",
            ),
        ]
    )
    cols = width // pitch
    page.check_height(len(post), cols)
    _refuse_loose_ends(page)
    solid = np.ones((len(post), 2 * cols + 1), bool)
    solid[1::2, 1::2] = False
    solid[::2, 1::2] = across[::2, 1:width:pitch]
    solid[1::2, ::2] = down[1::2, :width:pitch]
    places = np.arange(2 * cols + 2)
    return Lattice(page, solid, np.arange(len(post) + 1), places // 2 * pitch + places % 2)


def _refuse_loose_ends(page: Page) -> None:
    """Box drawing shows where walls went on, unless it has a cross for every post."""
    if (page.has(BOX_DRAWING) & ~page.has(ACROSS + "┼"))[::2].any():
        for y, reaching, beyond in (
            (0, _REACHING_UP, "above the first"),
            (len(page.codes) - 1, _REACHING_DOWN, "below the last"),
        ):
            if (loose := page.has(reaching)[y]).any():
                problem = f"a wall goes on {beyond} line; is the drawing cut off?"
                raise page.error(y, int(loose.argmax()), problem)


def _box_pitch(page: Page) -> int:
    """In box drawing a post in a straight wall looks like wall, so go by the other posts."""
    junctions = page.has(BOX_DRAWING) & ~page.has(ACROSS)
    pitch = int(np.gcd.reduce(np.flatnonzero(junctions[::2].any(axis=0))))
    if pitch == 1:  # Some line is out of step. The usual spacing will show which.
        return PITCH
    # Our own drawings show every post, even if no junction gives the spacing away.
    every_post = page.has(BOX_DRAWING + _FREE_POST)[::2, ::PITCH].all()
    return PITCH if pitch % PITCH == 0 and every_post else pitch

"""One small labyrinth in several drawings, and a strategy for any small labyrinth."""

import numpy as np
from hypothesis import settings
from hypothesis import strategies as st

from libjaeger import Direction, Labyrinth, generate

QUICK = settings(derandomize=True, deadline=None, database=None, max_examples=120)

MASKS = [[6, 12, 6, 8], [5, 3, 15, 12], [3, 8, 1, 1]]
SAMPLE = Labyrinth(MASKS, (1, 3), Direction.EAST)

POSTS = """\
+---+---+---+---+
|       |       |
+   +   +   +---+
|   |           |
+   +---+   +   +
|       |   |   |
+---+---+---+---+
"""

BOXES = """\
┌───────┬───────┐
│       │       │
│   ╷   ╵   ╶───┤
│   │           │
│   └───┐   ╷   │
│       │   │   │
└───────┴───┴───┘
"""

BLOCKS = """\
#########
#   #   #
# # # ###
# #     #
# ### # #
#   # # #
#########
"""


def edited(drawing, *edits):
    """The drawing, typed over: each edit is a line and a column, both from 1, and a text."""
    lines = drawing.splitlines()
    for line, column, text in edits:
        old = lines[line - 1]
        lines[line - 1] = old[: column - 1] + text + old[column - 1 + len(text) :]
    return "\n".join(lines) + "\n"


def doors(rows, cols):
    """Every entrance and door that a grid of this size can have."""
    return [
        ((row, col), side)
        for row in range(rows)
        for col in range(cols)
        for side in Direction
        if not (0 <= row + side.drow < rows and 0 <= col + side.dcol < cols)
    ]


@st.composite
def labyrinths(draw):
    rows = draw(st.integers(1, 7))
    cols = draw(st.integers(2 if rows == 1 else 1, 7))
    seed, loop_percent = draw(st.integers(0, 9999)), draw(st.sampled_from([0, 30, 100]))
    tiles = generate(rows=rows, cols=cols, seed=seed, loop_percent=loop_percent).tiles
    return Labyrinth(tiles, *draw(st.sampled_from(doors(rows, cols))))


@st.composite
def shaped_labyrinths(draw):
    """With any of rock, rooms, a goal, a way out and a hatch."""
    rows, cols, seed = draw(st.integers(1, 8)), draw(st.integers(2, 8)), draw(st.integers(0, 9999))
    mask = np.random.default_rng(seed).random((rows, cols)) < draw(st.sampled_from([0.6, 0.9, 1]))
    mask[rows // 2, :2] = True
    labyrinth = generate(
        mask=mask,
        seed=seed,
        keep_largest=True,
        rooms=draw(st.sampled_from([0, 3])),
        fill_dead_ends=draw(st.booleans()),
        goal=draw(st.sampled_from([None, "opposite", "farthest"])),
    )
    if draw(st.integers(0, 4)):
        return labyrinth
    return Labyrinth.from_walls(labyrinth.to_walls(), start=labyrinth.solution()[1])


def whole(labyrinth):
    """With the notes that `==` ignores and a drawing holds."""
    return labyrinth, labyrinth.goal, labyrinth.way_out

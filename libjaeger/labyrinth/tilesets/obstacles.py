"""Proofs that a tile set cannot fill a grid."""

from libjaeger.labyrinth.tiles import Shape

DEAD_END, STRAIGHT, CORNER, TEE, CROSS = Shape


def obstacle(rows: int, cols: int, shapes: frozenset[Shape]) -> str | None:
    """Why no labyrinth of this size has only these shapes, if a reason is known."""
    width, length = sorted((rows, cols))
    if width == 1:
        if DEAD_END not in shapes:
            return "a grid one cell wide has a dead end at each end"
        if length > 2 and STRAIGHT not in shapes:
            return "a grid one cell wide has only straights between its ends"
        return None

    # No cross fits on the edge, and at this width every cell is on the edge.
    usable = shapes - {CROSS} if width == 2 else shapes
    odd = width * length % 2 == 1
    if not shapes & {DEAD_END, CORNER}:
        return "only a dead end or a corner fits in a corner of the grid"
    if not shapes & {CORNER, TEE}:
        return "without corners or tees, a corridor along the outer wall can never leave it"
    if length == 2 and CORNER not in shapes:
        return "four cells cannot be joined without turning a corner"
    if usable == {CORNER} and length > 2:
        return "no cross fits, and " * (CROSS in shapes) + "corners alone close into rings of four"
    if shapes == {DEAD_END, CORNER} and width > 2:
        return (
            "corners close into rings of four except along a row or column with a dead end, "
            "and the two ends of one corridor can undo that only in a grid two cells wide"
        )
    if shapes == {STRAIGHT, CORNER} and odd:
        return "they make one ring through every cell, and a ring has an even number of cells"
    if shapes == {DEAD_END, TEE} and odd:
        return (
            "each has an odd number of open sides, and open sides come in pairs, "
            "so the number of cells must be even"
        )
    if shapes == {CORNER, CROSS} and (width % 2 or length % 2):
        return "the edge is all corners, which pair off along it, so both sides must be even"
    if shapes == {CORNER, TEE} and width == 3 and odd:
        return (
            "every edge cell opens into the middle line, whose cells are then tees "
            "that pair off along it, so the length must be even"
        )
    if width == length == 3:
        if not shapes & {DEAD_END, TEE}:
            return "the grid's corners close the edge into a ring, and only a tee could leave it"
        if not shapes & {CORNER, CROSS}:
            return (
                "the grid's corners must hang from two facing tees, "
                "which leaves the centre to join all four of its neighbours, as a cross"
            )
    return None

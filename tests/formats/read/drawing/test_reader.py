"""Reading drawings as other programs and people make them."""

import itertools
import re

import pytest

from libjaeger import Direction, FormatError, parse_labyrinth
from tests.formats.samples import BLOCKS, BOXES, MASKS, POSTS, edited


def with_cell_width(drawing, width):
    return "\n".join(
        "".join(line[x] + line[x + 1 : x + 2] * width for x in range(0, len(line), 4))
        for line in drawing.splitlines()
    )


STYLES = {
    "posts": POSTS,
    "round posts": POSTS.replace("+", "o"),
    "width 1": with_cell_width(POSTS, 1),
    "width 2": with_cell_width(POSTS, 2),
    "width 7": with_cell_width(POSTS, 7),
    "numbered cells": edited(POSTS, (2, 2, "-1"), (4, 6, "107"), (6, 14, "end")),
    "starred route": edited(POSTS, (2, 3, "* * *"), (3, 7, "*"), (4, 7, "*")),
    "boxes": BOXES,
    "narrow boxes": with_cell_width(BOXES, 2),
    "wide boxes": with_cell_width(BOXES, 7),
    "box crosses": POSTS.translate(str.maketrans("+-|", "┼─│")),
    "double lines": BOXES.translate(str.maketrans("┌┬┐└┴┘┤─│", "╔╦╗╚╩╝╣═║")),
    "hashes": BLOCKS,
    "stars": BLOCKS.replace("#", "*"),
    "full blocks": BLOCKS.replace("#", "█"),
    "square blocks": BLOCKS.replace("#", "██").replace(" ", "  "),
    "dotted floor": BLOCKS.replace(" ", "."),
    "labmaze's tokens": edited(BLOCKS.replace("#", "*"), (2, 2, "PGP"), (3, 2, "H"), (4, 5, "I")),
}

SAVINGS = {
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "CRCRLF": lambda text: text.replace("\n", "\r\r\n"),
    "no last line end": str.rstrip,
    "double-spaced": lambda text: text.replace("\n", "\n\n"),
    "trailing spaces": lambda text: text.replace("\n", " \t \n"),
    "indented": lambda text: re.sub("(?m)^", "   ", text),
    "tabbed": lambda text: re.sub("(?m)^", "\t", text),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "title": lambda text: f"\n\nSquare one, of 12\n\n{text}",
    "heading": lambda text: f"# Maze 12\n{text}",
    "starred title": lambda text: f"*** A ***  *\n\n{text}",
    "underlined title": lambda text: f"Maze\n****\n{text}",
    "banner": lambda text: f"{'#' * 40}\n# Maze\n{'#' * 40}\n\n{text}\n\n{'#' * 40}",
    "boxed title": lambda text: f"+------+\n| Maze |\n+------+\n\n{text}",
    "caption": lambda text: f"{text}\nsize: 3x4\n",
    "code fence": lambda text: f"```text\n{text}\n```\n",
    "BOM": lambda text: "\ufeff" + text,
    "UTF-8 with BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16LE, no BOM": lambda text: text.encode("utf-16-le"),
    "UTF-16BE, no BOM": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_neither_the_style_nor_how_it_was_saved_makes_a_difference(saving):
    for style, drawing in STYLES.items():
        if style == "double lines" and "no BOM" in saving:
            continue  # With no mark and so little ASCII, it is taken for a binary file.
        labyrinth = parse_labyrinth(SAVINGS[saving](drawing), strict=True)
        assert labyrinth.tiles.tolist() == MASKS, style
        assert (labyrinth.entrance, labyrinth.door) == ((0, 0), Direction.NORTH), style


def test_a_title_in_an_old_code_page_does_no_harm():
    assert parse_labyrinth(f"Jäger\n{POSTS}".encode("cp1252")).tiles.tolist() == MASKS


def test_blocks_in_the_dos_code_page():
    saved = BLOCKS.replace("#", "█").encode("cp437") + b"\x1a"
    assert parse_labyrinth(saved).tiles.tolist() == MASKS


@pytest.mark.parametrize(
    ("drawing", "entrance", "door"),
    [
        (edited(POSTS, (4, 17, " ")), (1, 3), Direction.EAST),
        (edited(POSTS, (4, 1, " ")), (1, 0), Direction.WEST),
        (edited(POSTS, (1, 6, " v ")), (0, 1), Direction.NORTH),
        (edited(POSTS, (7, 10, " S ")), (2, 2), Direction.SOUTH),
        (edited(POSTS, (6, 3, "S"), (4, 11, "G")), (2, 0), Direction.SOUTH),
        (edited(POSTS, (6, 1, "  S")), (2, 0), Direction.WEST),
        (edited(BLOCKS, (1, 6, "S"), (2, 6, "+")), (0, 2), Direction.NORTH),
        (edited(BLOCKS, (2, 8, "S"), (4, 4, "E")), (0, 3), Direction.EAST),
        (edited(BLOCKS, (6, 1, " ")), (2, 0), Direction.WEST),
    ],
)
def test_a_gap_or_an_s_marks_the_way_in(drawing, entrance, door):
    labyrinth = parse_labyrinth(re.sub("(?m)^", "  ", drawing), strict=True)
    assert (labyrinth.tiles.tolist(), labyrinth.entrance, labyrinth.door) == (MASKS, entrance, door)


def test_a_room_needs_no_posts():
    room = "*****\n*   *\n*   *\n*   *\n*****"
    assert parse_labyrinth(room).tiles.tolist() == [[6, 12], [3, 9]]


def lines(drawing, start, stop=None):
    return "".join(drawing.splitlines(keepends=True)[start:stop])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "found an empty text"),
        ("\n  Dear Gert,\n", "expected a drawing.* found 'Dear Gert,'"),
        (lines(POSTS, 0, 6), "line 6, column 1: .* no bottom wall"),
        (lines(POSTS, 0, 5), "line 5, column 3: the bottom wall has 3 gaps"),
        (lines(BOXES, 0, 5), "line 5, column 1: .* cut off"),
        (lines(BOXES, 2), "line 1, column 1: .* above the first line"),
        (edited(POSTS, (1, 2, "***")), "line 1, column 3: this could be a wall or a route"),
        (edited(POSTS, (5, 6, "***")), "line 5, column 7: this could be a wall or a route"),
        (edited(POSTS, (5, 6, "...")), "line 5, column 7: this could be a wall or a route"),
        (edited(POSTS, (2, 9, "*")), "line 2, column 9: this could be a wall or a route"),
        (edited(BLOCKS, (2, 5, "*")), "line 2, column 5: this could be a wall or a route"),
        (lines(BLOCKS, 0, 6), "line 6, column 1: .* no bottom wall"),
        (lines(POSTS, 1), "line 1, column 1: .* no top wall"),
        (lines(POSTS, 2), "line 1, column 3: the top wall has 3 gaps"),
        (lines(POSTS, 0, 3) + lines(POSTS, 4), "line 4, column 1: expected a row"),
        (POSTS[:-6], "line 7, column 13: expected a post, found the end of the line"),
        ("Maze\n\n" + edited(POSTS, (5, 7, "?")), "line 7, column 7: .* found '\\?'"),
        (edited(POSTS, (3, 3, "-")), "line 3, column 3: expected a whole wall or an opening"),
        (edited(POSTS, (3, 5, " ")), "line 3, column 5: expected a post, found a space"),
        (edited(POSTS, (2, 9, "!")), "line 2, column 9: expected a wall"),
        (edited(POSTS, (2, 8, "| ")), "line 2, column 8: .* out of step"),
        (edited(POSTS, (2, 18, " x")), "line 2, column 19: .* beyond the east wall"),
        (edited(BOXES, (3, 4, "╷ ")), "line 3, column 4: expected a whole wall or an opening"),
        (
            edited(re.sub("(?m)^", "  ", POSTS), (2, 1, "|")),
            "line 2, column 1: .* outside the west",
        ),
        (edited(POSTS, (2, 3, "S"), (6, 3, "S")), "line 6, column 3: a second S"),
        (edited(POSTS, (2, 5, "S")), "line 2, column 5: S must be in a cell or in the outer wall"),
        (POSTS + "\n" + POSTS, "line 9, column 1: .* a second drawing"),
        (BLOCKS + "\n" + BLOCKS, "line 9: a second grid"),
        (edited(BLOCKS, (2, 5, "?")), "line 2, column 5: expected '#' or an opening"),
        (edited(BLOCKS, (1, 1, "?")), "line 1, column 1: expected '#'"),
        (edited(BLOCKS, (4, 4, "#")), "line 3, column 4: .* from cell to cell"),
        (edited(BLOCKS, (3, 3, " "), (4, 3, " "), (2, 3, " "), (3, 2, "#"), (3, 4, "#")), "line 3"),
        ("####\n#  #\n####", "line 1, column 4: the top wall is 4 blocks wide"),
        ("+-+\n| |\n+-+", "from 2 to .* cells, not 1x1"),
        (b"\x89PNG\r\n", "this is a picture"),
        (POSTS.encode("utf-16")[:-1], "(?i)damaged UTF-16"),
    ],
    ids=itertools.count(),
)
def test_what_cannot_be_read_is_refused_with_its_place(text, message):
    with pytest.raises(FormatError, match=message):
        parse_labyrinth(text, squares=False)


@pytest.mark.filterwarnings("ignore::libjaeger.LabyrinthWarning")
@pytest.mark.parametrize(("cols", "most"), [(11, 2), (12, 3), (15, 3), (16, 4), (20, 5)])
def test_an_outer_wall_may_lack_a_quarter_of_its_length(cols, most):
    def drawn(gaps):
        return f"+{'  +' * gaps}{'--+' * (cols - gaps)}\n|{' ' * (3 * cols - 1)}|\n+{'--+' * cols}"

    assert parse_labyrinth(drawn(most)).cols == cols
    with pytest.raises(FormatError, match=f"the top wall has {most + 1} gaps"):
        parse_labyrinth(drawn(most + 1))


def test_too_many_cells_are_refused_before_any_is_read():
    text = "#" * 4003 + "\n" + "#\n" * 4001 + "#" * 4003
    with pytest.raises(FormatError, match="4,000,000 cells, not 2001x2001"):
        parse_labyrinth(text)

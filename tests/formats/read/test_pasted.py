"""Drawings that were quoted, tabbed or stripped on their way here."""

import re
import textwrap

import pytest

from libjaeger import FormatError, generate, parse_labyrinth, to_ascii, to_blocks, to_unicode
from tests.formats.samples import POSTS, edited

PLAIN = [generate(rows=4, cols=9, seed=seed, loop_percent=60) for seed in range(6)]
SHAPED = generate(mask=[[0, 1, 1, 1, 1, 0], [1] * 6, [0, 1, 1, 1, 1, 0]], seed=1, rooms=1)


def tabbed(text, width):
    """As `unexpand -a` does it."""
    return re.sub(f".{{{width}}}", lambda piece: re.sub("  +$", "\t", piece[0]), text)


PASTINGS = {
    "mail": lambda text: "Gert wrote:\n" + textwrap.indent(text, "> "),
    "mail twice": lambda text: textwrap.indent(text, "> > "),
    "comment": lambda text: textwrap.indent(text, "    // "),
    "tight comment": lambda text: textwrap.indent(text, "//"),
    "stops of 4": lambda text: tabbed(text, 4),
    "stops of 8": lambda text: tabbed(text, 8),
    "runs of 4": lambda text: text.replace(" " * 4, "\t"),
    "runs of 8": lambda text: text.replace(" " * 8, "\t"),
    "tabbed, then quoted": lambda text: textwrap.indent(tabbed(text, 4), "> "),
    "quoted, then tabbed": lambda text: tabbed(textwrap.indent(text, "> "), 8),
    "stripped": lambda text: textwrap.indent(text, "    ").strip(),
    "stripped of a tab": lambda text: textwrap.indent(text, "\t").strip(),
}


@pytest.mark.parametrize("pasting", PASTINGS)
def test_it_is_the_same_labyrinth(pasting):
    for labyrinth in [*PLAIN, SHAPED]:
        for write in (to_ascii, to_unicode, to_blocks):
            text = PASTINGS[pasting](write(labyrinth))
            assert parse_labyrinth(text, strict=True) == labyrinth, text


@pytest.mark.parametrize("pasting", PASTINGS)
def test_squares_too(pasting):
    board = "%%%%%%%%%%%%%%\n%P         % %\n%     %%%   .%\n%%%%%%%%%%%%%%\n"
    assert parse_labyrinth(PASTINGS[pasting](board)) == parse_labyrinth(board)


def test_tabs_that_fit_no_width_are_named():
    with pytest.raises(FormatError, match="replace its tabs with spaces"):
        parse_labyrinth(POSTS.replace("  ", "\t"))
    with pytest.raises(FormatError, match="reads in several ways; replace its tabs"):
        parse_labyrinth("A\t#\n# #\nB\n", squares=True)


def test_a_message_counts_the_quote_marks():
    with pytest.raises(FormatError, match="line 2, column 11: expected a wall"):
        parse_labyrinth(textwrap.indent(edited(POSTS, (2, 9, "!")), "> "))


@pytest.mark.parametrize("pasting", PASTINGS)
def test_shaded_rock_is_not_read_as_squares(pasting):
    text = "#S###\n#   #\n# #E#\n# #::\n###::\n"
    assert parse_labyrinth(PASTINGS[pasting](text)) == parse_labyrinth(text)

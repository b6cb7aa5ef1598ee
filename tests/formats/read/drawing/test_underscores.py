"""Drawings in _ and |."""

import textwrap

import pytest

from libjaeger import Direction, FormatError, parse_labyrinth
from tests.formats.samples import MASKS

SPACED = " _ _ _ _\n|   |  _|\n| |_    |\n|_ _|_|_|\n"
JOINED = " _______\n|   |  _|\n| |_    |\n|___|_|_|\n"
WIDE = " ___________\n|     |   __|\n|  |__      |\n|_____|__|__|\n"


@pytest.mark.parametrize("text", [SPACED, JOINED, WIDE, "_________" + JOINED[8:]])
def test_every_style_however_it_was_pasted(text):
    indented = textwrap.indent(text, "   ")
    for pasted in (text, text.strip(), f"Maze\n\n{indented}", indented.strip()):
        assert parse_labyrinth(pasted, strict=True).tiles.tolist() == MASKS


def test_gaps_are_the_ways_in_and_out():
    labyrinth = parse_labyrinth("   _ _ _\n|   |  _|\n| |_    |\n|_ _|_| |\n", strict=True)
    assert (labyrinth.entrance, labyrinth.door) == ((0, 0), Direction.NORTH)
    assert (labyrinth.goal, labyrinth.way_out) == ((2, 3), Direction.SOUTH)


def test_one_that_is_cut_off_is_refused():
    with pytest.raises(FormatError, match=r"line 3, .* cut off"):
        parse_labyrinth(SPACED[:-10])

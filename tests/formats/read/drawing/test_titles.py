"""Titles and captions make no difference, and damage is never taken for one."""

import itertools

import pytest

from libjaeger import (
    FormatError,
    Labyrinth,
    generate,
    parse_labyrinth,
    to_ascii,
    to_blocks,
    to_json,
    to_unicode,
)
from tests.formats.samples import BLOCKS, POSTS, SAMPLE, doors, edited

DRAWINGS = [to_ascii, to_unicode, to_blocks]
TILES = generate(rows=4, cols=5, seed=3).tiles
EVERY_DOOR = [Labyrinth(TILES, *door) for door in doors(4, 5)]
TITLES = [
    "Title\n*****",
    "Title\n#####",
    "* ok",
    "# A*",
    "# ok",
    "# 迷路",
    "| title |",
    "| = wall",
    "oh no",
    "o-o",
    "{draft}",
    "+--------+\n|  Maze  |\n| by me  |\n+--------+",
    "+-------------------+\n| As wide as it is  |\n+-------------------+",
    "┌──┐\n│Hi│\n└──┘",
    "###########\n# My maze #\n###########",
]


@pytest.mark.parametrize("title", TITLES)
def test_a_title_or_caption(title):
    for labyrinth, write, blank in itertools.product(EVERY_DOOR, [*DRAWINGS, to_json], ["", "\n"]):
        above, below = f"{title}\n{blank}", f"{blank}{title}\n"
        for text in (above + write(labyrinth), write(labyrinth) + below):
            assert parse_labyrinth(text, strict=True) == labyrinth, text


@pytest.mark.parametrize("count", [1, 2])
def test_rules_as_wide_as_the_blocks_past_a_blank_line(count):
    rules = "###########\n" * count
    for labyrinth in EVERY_DOOR:
        assert (
            parse_labyrinth(f"{rules}\n{to_blocks(labyrinth)}\n{rules}", strict=True) == labyrinth
        )


@pytest.mark.parametrize("write", DRAWINGS)
def test_a_stray_blank_line_parts_nothing(write):
    for labyrinth in EVERY_DOOR:
        lines = write(labyrinth).splitlines()
        for at in range(len(lines)):
            text = "\n".join([*lines[:at], "", *lines[at:]])
            assert parse_labyrinth(text, strict=True) == labyrinth, text


@pytest.mark.parametrize(
    "text",
    [
        "+---+---+\n|       |\n+---+   +\n|   ",
        "+---+---+\n| 1   2 |\n+---+   +\n| 3",
        "#####\n#   #\n### #\n# ",
        "  S     |\n+---+   +\n|       |\n+---+---+\n",
        "#####\n#   #\n# ###\nS   #?#####",
        edited(POSTS, (2, 18, " ?")),
        edited(BLOCKS, (6, 10, " ?")),
    ],
    ids=range(7),
)
def test_what_is_left_of_a_row_is_no_title(text):
    with pytest.raises(FormatError):
        parse_labyrinth(text)


@pytest.mark.parametrize("write", DRAWINGS)
def test_a_second_labyrinth_is_no_caption(write):
    for other in (write(SAMPLE), write(generate(rows=1, cols=3, seed=1)), to_json(SAMPLE)):
        for one, two in itertools.permutations([write(EVERY_DOOR[0]), other]):
            with pytest.raises(FormatError):
                parse_labyrinth(f"{one}\n{two}")


def test_a_labelled_row_with_a_door_is_no_title():
    assert parse_labyrinth("+---+---+\n| x   S\n+---+---+", strict=True).entrance == (0, 1)


def test_many_comments_do_not_outvote_a_small_drawing():
    text = "# one\n# two\n# three\n# four\n+---+---+\nS       |\n+---+---+\n"
    assert parse_labyrinth(text, strict=True).tiles.tolist() == [[2, 8]]

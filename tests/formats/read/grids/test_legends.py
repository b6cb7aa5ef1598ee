"""Levels that are drawn in text."""

import textwrap

import pytest

from libjaeger import (
    ArgumentError,
    Direction,
    FormatError,
    Game,
    LabyrinthWarning,
    Thing,
    parse_level,
)

SOKOBAN = {
    "legend": {"$": "crate", ".": "pad", "*": ("crate", "pad"), "+": "pad"},
    "start_letters": "@+",
}
LEVEL = "  ####\n###  #\n#+$ *#\n######\n"
THINGS = (
    Thing((2, 1), "pad"),
    Thing((2, 2), "crate"),
    Thing((2, 4), "crate"),
    Thing((2, 4), "pad"),
)


@pytest.mark.parametrize(
    "text",
    [
        LEVEL,
        f"; 0\n{LEVEL}",
        f"Level #12\n\n{LEVEL}Title: Easy\nAuthor: Gert\n",
        "\n" + textwrap.indent(LEVEL, "\t") + "    ",
        f"12\n{LEVEL}".replace("\n", " \r\n"),
    ],
    ids=range(5),
)
def test_sokoban(text):
    labyrinth, things = parse_level(text, strict=True, **SOKOBAN)
    assert things == THINGS
    assert (labyrinth.rows, labyrinth.cols, labyrinth.floor.sum()) == (4, 6, 6)
    assert (labyrinth.entrance, labyrinth.goal) == ((2, 1), None)


def test_a_game_has_only_its_things_and_the_hero_faces_as_asked():
    game = Game(parse_level(LEVEL, facing=Direction.WEST, **SOKOBAN), seed=1)
    assert (game.hedi.cell, game.hedi.facing) == ((2, 1), Direction.WEST)
    assert game.entities[1:] == THINGS


def test_a_letter_in_the_legend_loses_its_usual_meaning():
    level = parse_level(
        "@S-🐉\nB#E🐍", legend={"S": "shop", "B": "bat", "-": (), "🐉": "a", "🐍": "b"}
    )
    assert (level.labyrinth.entrance, level.labyrinth.goal) == ((0, 0), (1, 2))
    assert [thing.kind for thing in level.entities] == ["shop", "a", "bat", "b"]


def test_what_the_start_cannot_reach_is_left_out_with_a_warning():
    with pytest.warns(LabyrinthWarning, match="line 1, column 4: there is no floor under it"):
        assert parse_level("@$#$", legend={"$": "crate"}).entities == (Thing((0, 1), "crate"),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("####\n#@x#\n####", "line 2, column 3: 'x' is not in the legend"),
        ("#@ A#", "column 4: 'A' is a second start"),
        ("#@ #\n\n#  #", "line 2: a blank line"),
        ("#@ #E#", "the goal 'E' cannot be reached"),
        ("Nothing", "no level here"),
    ],
)
def test_what_is_refused(text, message):
    with pytest.raises(FormatError, match=message):
        parse_level(text, legend={})


@pytest.mark.parametrize(
    "wrong",
    [{"legend": "$"}, {"legend": {"$$": "a"}}, {"legend": {"$": 3}}, {"facing": "north"}],
)
def test_wrong_arguments(wrong):
    with pytest.raises(ArgumentError):
        parse_level("@.", **{"legend": {}} | wrong)

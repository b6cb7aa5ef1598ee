"""`str(observation)`."""

from libjaeger import Action, Ask, Direction
from tests.game.mods.samples import mod
from tests.game.scenario import play, scenario

HALL = """
    +-----+-----+-------+------+
    D > r   RGB   3 bad   :key |
    +     +-----+       +------+
    |     |                    |
    +-----+-----+-------+------+
"""


def test_it_tells_each_cell_in_the_light_from_where_he_stands():
    game = scenario(HALL, purse=5)
    play(game, Action.WAIT, Action.THROW_RED)
    assert str(game.observe()).splitlines() == [
        "Tick 6. You face east, and carry 5 gold.",
        "A Ghoulie has you rooted. Within 75 ticks, throw green, then blue.",
        "Here: open ahead, right; the door out (behind); a red bean.",
        "1 ahead: open ahead; a Ghoulie.",
        "2 ahead: open ahead, right; 3 gold; a mushroom.",
        "3 ahead: a dead end; key.",
        "Then a wall.",
    ]


def test_it_tells_what_he_holds_and_where_the_light_ends():
    lines = str(scenario(HALL, holding="good", flashlight_range=1).observe()).splitlines()
    assert lines[1] == "You hold a good mushroom for 1,000,000 more ticks."
    assert lines[-1] == "Then darkness."


def test_it_tells_what_the_mods_let_him_know():
    senses = {"hears": (Direction.WEST, 3), "key": False, "bag": (), "note": ("\x1b[2J", (1, 2))}
    keeper = mod(
        shuts=lambda turn, cell, side: cell.col == 2,
        shows=lambda turn, thing: ("gate", "brass"),
        senses=lambda turn: senses,
        asks=lambda turn: Ask("Pay the toll?", ["Yes", "No"], title="Keeper"),
    )
    assert str(scenario(HALL, mods=[keeper]).observe()).splitlines()[4:] == [
        "Then the way is shut by: gate (brass).",
        "hears: west, 3.",
        "key: no.",
        "bag: none.",
        r"note: '\x1b[2J', (1, 2).",
        *("Keeper", "Pay the toll?", "answer 1: Yes", "answer 2: No"),
    ]
    bare = scenario(HALL, mods=[mod(shuts=lambda *_: True)])
    assert str(bare.observe()).endswith("\nThen the way is shut.")

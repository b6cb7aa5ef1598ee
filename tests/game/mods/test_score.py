"""`Game.score`, with and without a mod that scores."""

import pytest

from libjaeger import Action, ModError
from tests.game.mods.samples import doing, mod
from tests.game.scenario import scenario

ROOM = """
    +---+---+
    D >   3 |
    +---+---+
"""


def test_gold_scores_only_once_he_has_escaped_with_it():
    game = scenario(ROOM, purse=7, mods=[doing(lambda turn: turn.end("eaten"))])
    eaten = game.copy()
    eaten.step("go")
    assert (game.score, eaten.score) == (0, 0)
    game.step(Action.LEAVE)
    assert game.score == 7


def test_the_first_mod_that_answers_gives_the_score_even_if_that_is_nothing():
    mods = [
        mod("silent", scores=lambda turn: None),
        mod("clock", scores=lambda turn: -turn.tick),
        mod("late", scores=lambda turn: 99),
    ]
    game = scenario(ROOM, purse=7, mods=mods)
    assert game.score == 0
    game.step(Action.WAIT)
    game.step(Action.LEAVE)
    assert game.score == -1


@pytest.mark.parametrize("answer", [1.5, "3", True, 2**63])
def test_a_score_is_a_whole_number(answer):
    game = scenario(ROOM, mods=[mod(scores=lambda turn: answer)])
    with pytest.raises(ModError, match="'test', in scores: its answer, if not None, must be a who"):
        _ = game.score

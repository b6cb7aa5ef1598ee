"""The first bot, the custom policy and the hand-made level."""

import re

from examples.first_bot import WallFollower
from libjaeger import Game, generate
from libjaeger.bots import play_out
from tests.examples.running import output_of


def test_the_first_bot_leaves_with_gold():
    scores = re.findall(r"left with (\d+) of", output_of("first_bot"))
    assert len(scores) == 5
    assert all(int(score) > 0 for score in scores)


def test_a_hand_on_the_wall_finds_the_way_back_whatever_the_seed():
    for seed in range(20):
        game = Game(generate(rows=5, cols=5, seed=seed, loop_percent=0), seed=seed)
        assert play_out(WallFollower(), game, tick_limit=5000).score > 0


def test_bloodhounds_find_hedi_more_often_than_wanderers():
    wandering, bloodhounds = map(int, re.findall(r": (\d+) Ghoulies", output_of("custom_policy")))
    assert bloodhounds > 1.5 * wandering > 0


def test_the_hand_made_level_is_won():
    output = output_of("hand_made_level")
    assert "GhoulieAppeased" in output
    assert "Refused" not in output
    assert output.endswith("gold=50)\n")

"""The presets."""

import attrs

from libjaeger import Difficulty, Rules


def test_the_presets_are_those_that_scores_were_won_under():
    assert {difficulty.value: difficulty.rules() for difficulty in Difficulty} == {
        "easy": Rules(ghoulie_percent=4, encounter_ticks=140, max_theft=8),
        "normal": Rules(),
        "hard": Rules(
            ghoulie_percent=11, ghoulie_ticks=12, encounter_ticks=44, max_theft=25, lure_range=9
        ),
    }
    hard = Difficulty.HARD
    assert hard.rules(realtime=True) == attrs.evolve(hard.rules(), realtime=True)

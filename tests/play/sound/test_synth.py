import numpy as np
import pytest

from jaeger_play.games.descent.soundscape import DescentSoundscape

BANK = DescentSoundscape.bank


@pytest.mark.parametrize("name", BANK.recipes)
def test_a_sound_is_audible_and_neither_clips_nor_clicks(name):
    samples = BANK.sound(name)
    assert 0.1 < np.abs(samples).max() < 0.9
    assert max(abs(samples[0]), abs(samples[-1])) < 0.02

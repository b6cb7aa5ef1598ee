import math

import pytest

from libjaeger import Thing
from tests.play.gameplay.scripted import Walker, modded


def mover(to):
    def tick(turn):
        if turn.tick == 1:
            turn.move(turn.things[0], to)

    return Walker(modded(Thing((0, 4), "hound"), tick=tick))


def test_a_thing_glides_to_the_next_cell_and_faces_that_way():
    walker = mover((0, 3)).wait(0.25)
    (figure,) = walker.effects.figures.at((0, 3))
    assert 3.7 < figure.place(walker.effects.now)[0] < 4.3
    now = walker.wait(0.4).effects.now
    assert (*figure.place(now), figure.yaw(now)) == pytest.approx((3.5, 0.5, -math.pi / 2))
    assert not walker.effects.figures.astir


def test_a_thing_that_jumps_does_not_glide_through_what_lies_between():
    walker = mover((0, 7)).wait(0.08)
    assert walker.effects.figures.at((0, 7))[0].place(walker.effects.now) == (7.5, 0.5)

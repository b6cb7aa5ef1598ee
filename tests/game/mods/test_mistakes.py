"""What a Python programmer would first write, and what would silently go wrong."""

import dataclasses
import functools
import io

import attrs
import numpy as np
import pytest

from libjaeger import Action, Game, Mod, ModError, encode_game, load_game
from tests.game.mods.samples import mod


class Counting(Mod):
    name = "counting"

    def __init__(self):
        self.n = 0

    def tick(self, turn):
        self.n += 1


@attrs.define
class CountingInASlot(Mod):
    name = "counting"
    n: int = 0
    tick = Counting.tick


@pytest.mark.parametrize("kind", [Counting, CountingInASlot])
def test_a_hook_may_not_set_an_attribute_of_its_mod_but_its_owner_may(kind):
    counting = kind()
    game = Game.new(seed=1, mods=[counting])
    with pytest.raises(ModError, match=r"in tick: it changes self\.n, .* turn\.memory\['n'\]"):
        game.step(Action.WAIT)
    assert (game.tick, counting.n) == (0, 0)
    counting.n = 5


def test_nor_may_start():
    class Planning(Mod):
        name = "planning"

        def start(self, turn):
            self.steps = turn.labyrinth.distances(turn.hedi.cell)

    with pytest.raises(ModError, match=r"'planning', in start: it changes self\.steps"):
        Game.new(seed=1, mods=[Planning()])


@pytest.mark.parametrize(
    ("make", "change"),
    [
        (list, lambda held: held.append(1)),
        (set, lambda held: held.add(1)),
        (lambda: {"kills": 0}, lambda held: held.update(kills=1)),
        (lambda: [np.zeros(3)], lambda held: held.__setitem__(0, np.ones(3))),
    ],
)
@pytest.mark.parametrize("slots", [False, True])
def test_nor_may_it_change_a_container_there(make, change, slots):
    @dataclasses.dataclass(slots=slots)
    class Hoarding(Mod):
        name = "hoarding"
        held: object = dataclasses.field(default_factory=make)

        def hud(self, turn):
            change(self.held)

    with pytest.raises(ModError, match=r"in hud: it changes self\.held"):
        Game.new(seed=1, mods=[Hoarding()]).hud()


def test_it_may_read_tables_and_cached_properties():
    class Reading(Mod):
        name = "reading"
        prices = {"rope": np.ones(3)}  # noqa: RUF012

        @functools.cached_property
        def total(self):
            return int(self.prices["rope"].sum())

        def scores(self, turn):
            return self.total

    assert Game.new(seed=1, mods=[Reading()]).score == 3


def test_on_before_a_hooks_name_is_refused_in_a_new_game_but_not_in_a_saved_one():
    wrong = mod(on_tick=print)
    with pytest.raises(ModError, match="'test' has on_tick, but the hook is called tick"):
        Game.new(seed=1, mods=[wrong])
    save = io.BytesIO(b"".join(encode_game(Game.new(seed=1, mods=[mod()]))))
    assert load_game(save, mods=[wrong]).restart().mods == (wrong,)


def test_a_helper_beside_its_hook_may_have_such_a_name():
    assert Game.new(seed=1, mods=[mod(on_tick=print, tick=print, ticks=print)]).tick == 0

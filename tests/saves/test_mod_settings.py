"""A save is not played on by a mod that was made with other arguments."""

import collections
import dataclasses
import datetime
import decimal
import fractions
import json
import pathlib
from types import SimpleNamespace

import attrs
import numpy as np
import pytest

from libjaeger import Color, Game, Mod, ModError, Rules, generate, load_game
from tests.saves.test_damaged import signed
from tests.saves.test_mods import reloaded, saved


class Given(Mod):
    name = "given"

    def __init__(self, rows):
        self.rows = rows


class InAHook(Given):
    def scores(self, turn):
        return self.rows


class InAHelper(Given):
    @property
    def _most(self):
        return max(self.rows for _ in "ab")

    def _limit(self):
        return self._most

    def scores(self, turn):
        return self._limit()


class InItsBase(InAHelper):
    def scores(self, turn):
        return super()._limit()

    def _limit(self):
        return 0


class HandedOn(Given):
    def scores(self, turn):
        return vars(self)["rows"]


@attrs.frozen
class InASlot(Mod):
    name = "given"
    rows: int

    def scores(self, turn):
        return self.rows


class OnlyInStart(Given):
    def start(self, turn):
        self._note(turn)

    def _note(self, turn):
        turn.memory["rows"] = self.rows

    def scores(self, turn):
        own = sum(len(self.actions) for _ in "ab")
        return turn.memory["rows"] + turn.labyrinth.rows + own


@pytest.mark.parametrize("kind", [InAHook, InAHelper, InItsBase, HandedOn, InASlot])
def test_an_argument_that_the_rules_read_must_be_the_same(kind):
    game = Game.new(seed=1, mods=[kind(30)])
    assert reloaded(game, mods=[kind(30)]).score == 30
    with pytest.raises(ModError, match="with another rows in mod 'given', 30; pass the mod with"):
        reloaded(game, mods=[kind(50)])


def test_one_that_start_copies_into_the_memory_may_differ():
    game = Game.new(seed=1, mods=[OnlyInStart(30)])
    assert reloaded(game, mods=[OnlyInStart(50)]).score == 42
    assert b"mod_settings" not in saved(game)


def test_a_save_that_notes_no_settings_loads_unchecked(tmp_path):
    file = json.loads(saved(Game.new(seed=1, mods=[InAHook(30)])))
    del file["game"]["mod_settings"]
    (path := tmp_path / "old.json").write_bytes(signed(file))
    assert load_game(path, mods=[InAHook(50)]).score == 50


def test_a_path_does_not_tie_a_save_to_one_system():
    game = Game.new(seed=1, mods=[InAHook(pathlib.PurePosixPath("/home/hedi/levels"))])
    on_windows = InAHook(pathlib.PureWindowsPath("C:/Users/Hedi/levels"))
    assert reloaded(game, mods=[on_windows]).digest() == game.digest()


@dataclasses.dataclass
class Options:
    speed: float = 1.0


def looped(n):
    items = [n]
    items.append(items)
    return items


@pytest.mark.parametrize(
    "make",
    [
        lambda n: f"secret {n}",
        lambda n: n / 3,
        lambda n: float("inf") if n == 1 else float("nan"),
        lambda n: 2 ** (70 + n),
        lambda n: fractions.Fraction(n, 3),
        lambda n: decimal.Decimal(n),
        lambda n: datetime.date(2026, 1, n),
        lambda n: datetime.timedelta(minutes=n),
        lambda n: collections.deque([n]),
        lambda n: {(0, n): {"a", "b", n}, None: b"x"},
        lambda n: list(Color)[n],
        lambda n: np.full((2, 2), n),
        lambda n: generate(rows=4, cols=4, seed=n),
        lambda n: Rules(max_pile=n),
        lambda n: SimpleNamespace(options=Options(n), folder=pathlib.Path(), lock=object()),
        lambda n: [min, max][n - 1],
        looped,
    ],
)
def test_values_of_every_usual_kind_are_told_apart(make):
    game = Game.new(seed=1, mods=[InAHook(make(1))])
    assert reloaded(game, mods=[InAHook(make(1))]).digest() == game.digest()
    assert b"secret" not in saved(game)
    with pytest.raises(ModError, match="another rows"):
        reloaded(game, mods=[InAHook(make(2))])

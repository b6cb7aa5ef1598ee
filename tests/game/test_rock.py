"""The rules, the reference bot and saved games in labyrinths with rock."""

import io
import json

import numpy as np
import pytest

from libjaeger import (
    ArgumentError,
    Color,
    Direction,
    FormatError,
    Game,
    Ghoulie,
    GhoulieMoved,
    Gold,
    GoldStolen,
    Hedi,
    Labyrinth,
    Rules,
    encode_game,
    generate,
    load_game,
)
from libjaeger.bots import ReferenceBot, play_out
from tests.game.randomness import assert_even, random_actions
from tests.game.scenario import NEVER, only, play, wait

ELBOW = Labyrinth.from_squares(walls=[[0, 0, 1], [1, 0, 1], [1, 0, 0]])
HALL = Labyrinth.from_squares(walls=np.zeros((5, 5)), start=(2, 2))


def dungeon(seed):
    return generate(rows=10, cols=12, seed=seed, rooms=4, fill_dead_ends=True, goal="opposite")


def test_t2_scattering_counts_and_uses_the_floor_alone():
    game = Game(ELBOW, seed=1, rules=Rules(gold_percent=40, mushroom_percent=100))
    assert len(game.gold) == 2
    assert set(game.mushrooms) == {(0, 1), (1, 1), (2, 1), (2, 2)}


def test_g2_ghoulies_never_enter_rock():
    game = Game(dungeon(1), seed=1, rules=Rules(ghoulie_percent=20, ghoulie_ticks=2))
    moves = only(GhoulieMoved, play(game, *random_actions(300)))
    assert all(game.labyrinth.floor[move.cell] for move in moves)
    assert any(len(game.labyrinth.path(move.origin, move.cell)) > 2 for move in moves)


def test_g6_loot_falls_evenly_on_the_floor():
    entities = Hedi((1, 1), Direction.SOUTH, 9), Ghoulie((2, 1), list(Color))
    rules = Rules(ghoulie_ticks=NEVER, encounter_ticks=15)
    game = Game(ELBOW, seed=1, rules=rules, entities=entities)
    landed = (only(GoldStolen, wait(game.copy(seed=seed), 16))[0].cell for seed in range(200))
    assert_even(landed, [(0, 0), (0, 1), (2, 1), (2, 2)])


def test_an_entity_in_rock_is_refused():
    with pytest.raises(ArgumentError, match="Gold at row 0, column 2 is in rock"):
        Game(ELBOW, seed=1, entities=[Gold((0, 2), 1)])


@pytest.mark.parametrize("labyrinth", [ELBOW, HALL, *map(dungeon, range(12))])
def test_the_reference_bot_clears_it(labyrinth):
    outcome = play_out(ReferenceBot(), Game(labyrinth, seed=1))
    assert outcome.score == outcome.total_gold
    assert outcome.visited == outcome.cells == labyrinth.floor.sum()


@pytest.mark.parametrize(
    ("labyrinth", "version"),
    [(generate(rows=9, cols=9, seed=1, rooms=2, goal="opposite"), 1), (dungeon(1), 2), (HALL, 2)],
)
def test_a_save_is_version_2_just_when_version_1_cannot_hold_it(labyrinth, version):
    game = Game(labyrinth, seed=1)
    play(game, *random_actions(50))
    content = b"".join(encode_game(game))
    assert json.loads(content)["version"] == version
    loaded = load_game(io.BytesIO(content))
    assert loaded.digest() == game.digest()
    for note in "goal", "way_out", "rooms":
        assert getattr(loaded.labyrinth, note) == getattr(labyrinth, note)


def test_rock_in_a_save_of_version_1_is_damage():
    content = b"".join(encode_game(Game(ELBOW, seed=1))).replace(b'"version":2', b'"version":1')
    with pytest.raises(FormatError, match="damaged: it holds what a file of version 1 cannot"):
        load_game(io.BytesIO(content))


def test_the_goal_is_no_part_of_the_digest():
    plain, puzzle = (generate(rows=5, cols=5, seed=1, goal=goal) for goal in (None, "opposite"))
    assert Game(plain, seed=1).digest() == Game(puzzle, seed=1).digest()

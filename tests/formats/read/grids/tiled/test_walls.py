"""Whatever is done to one tile, the level loads and says what was changed."""

import io
import json

import numpy as np
import pytest

from libjaeger import Direction, FormatError, Game, Labyrinth, Level, generate
from tests.formats.levels import FULL, Map, loaded

MAZE = generate(rows=3, cols=3, seed=1, loop_percent=0, goal="opposite")
RING = Labyrinth([[6, 12], [3, 9]], (0, 0), Direction.NORTH)
CORRIDOR = Labyrinth([[2, 10, 10, 10, 10, 8]], (0, 0), Direction.WEST)


@pytest.mark.parametrize("level", [FULL, Level(MAZE, Game(MAZE, seed=1).entities)])
def test_any_one_tile_may_be_painted_erased_or_turned(tmp_path, level):
    map_ = Map(tmp_path, level)
    for place, old in enumerate(original := map_.tiles["data"]):
        for gid in [*range(16), 30, *(old | flips << 29 for flips in range(1, 8))]:
            map_.tiles["data"] = [*original[:place], gid, *original[place + 1 :]]
            file = io.BytesIO(json.dumps(map_.json).encode())
            (labyrinth, entities), said = loaded(file, exact=False)
            assert labyrinth.goal == level.labyrinth.goal
            game = Game(labyrinth, seed=1, entities=entities)
            assert game.hedi.gold == (12 if level is FULL else 0)
            if gid < 16:
                as_painted = labyrinth.tiles.ravel().tolist() == map_.tiles["data"]
                assert said or (as_painted and entities == level.entities)


def after(tmp_path, labyrinth, place, gid, **options):
    map_ = Map(tmp_path, Level(labyrinth, ()))
    map_.tiles["data"][place] = gid
    level, said = map_.read(**options)
    return level.labyrinth, said


def test_a_wall_stands_if_either_tile_has_it(tmp_path):
    labyrinth, said = after(tmp_path, RING, 0, 2)
    assert labyrinth.tiles.tolist() == [[2, 12], [2, 9]]
    assert "shut the north side of row 1, column 0" in said
    with pytest.raises(FormatError, match="strict"):
        after(tmp_path, RING, 0, 2, strict=True)


def test_a_wall_that_cuts_it_in_two_is_opened_unless_the_read_is_exact(tmp_path):
    labyrinth, said = after(tmp_path, CORRIDOR, 2, 8)
    assert labyrinth == CORRIDOR and "opened the east side of row 0, column 2" in said
    labyrinth, said = after(tmp_path, CORRIDOR, 2, 8, exact=True)
    assert labyrinth.tiles.tolist() == [[2, 10, 8, 0, 0, 0]] and "2 more are now rock" in said


def test_the_wall_that_is_opened_is_the_disputed_one(tmp_path):
    for place in np.flatnonzero(MAZE.tiles.ravel() & 2):
        gid = MAZE.masks[place] - 2
        assert not gid or after(tmp_path, MAZE, place, gid)[0] == MAZE


@pytest.mark.parametrize(
    ("erased", "floor", "entrance"), [(0, [1, 2, 3, 4, 5], 1), (1, [2, 3, 4, 5], 2), (2, [0, 1], 0)]
)
def test_the_part_with_the_door_is_kept_or_else_the_door_moves(tmp_path, erased, floor, entrance):
    labyrinth, said = after(tmp_path, CORRIDOR, erased, 0)
    assert np.flatnonzero(labyrinth.floor).tolist() == floor
    assert (labyrinth.entrance, labyrinth.door) == ((0, entrance), Direction.WEST)
    assert ("the way in is now" in said) == bool(entrance)


def test_walls_are_opened_in_each_of_several_islands(tmp_path):
    map_ = Map(tmp_path, Level(CORRIDOR, ()))
    map_.tiles["data"] = [1, 1, 1, 0, 1, 1]
    assert map_.read()[0].labyrinth.tiles.tolist() == [[2, 10, 8, 0, 0, 0]]


@pytest.mark.parametrize("erased", [3, 5])
def test_a_goal_that_rock_cuts_off_or_covers_is_refused(tmp_path, erased):
    corridor = Labyrinth(CORRIDOR.tiles, (0, 0), Direction.WEST, goal=(0, 5))
    with pytest.raises(FormatError, match=r"column 5: the goal cannot be reached.*--mend"):
        after(tmp_path, corridor, erased, 0)
    assert after(tmp_path, corridor, erased, 0, exact=False)[0].solution()[-1] == (0, 5)

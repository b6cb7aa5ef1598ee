"""Tiled maps, as Tiled itself and Arcade's loader read them."""

import io
import itertools
import os
import shutil
import subprocess

import numpy as np
import pytest
from pytiled_parser import parse_map

from libjaeger import ArgumentError, Direction, Game, save_labyrinth, tile_sheet
from tests.formats.write.pictures import CELLAR, DIAMOND, DUNGEON, grey

GAME = Game.new(seed=7)


def loaded(folder, labyrinth, **keywords):
    save_labyrinth(labyrinth, folder / "a.tmj", **keywords)
    return {layer.name: layer for layer in parse_map(folder / "a.tmj").layers}


def cells(layer):
    return {
        each.class_: (each.coordinates.y // 32, each.coordinates.x // 32)
        for each in layer.tiled_objects
    }


def test_arcades_loader_reads_a_whole_game(tmp_path):
    labyrinth = GAME.labyrinth
    layers = loaded(tmp_path, labyrinth, route=labyrinth.solution(), entities=GAME.entities)
    assert layers.keys() == {"tiles", "door", "route", "hedi", "gold", "mushroom", "ghoulie"}
    assert layers["tiles"].data == labyrinth.tiles.tolist()
    assert len(layers["gold"].tiled_objects) == len(GAME.gold)
    assert (tmp_path / "a-tiles.png").read_bytes() == tile_sheet()


def test_rooms_and_both_ends_are_objects(tmp_path):
    rooms = loaded(tmp_path, DUNGEON)["rooms"].tiled_objects
    assert [(*each.coordinates[::-1], *each.size[::-1]) for each in rooms] == [
        tuple(32 * number for number in room) for room in DUNGEON.rooms
    ]
    assert cells(loaded(tmp_path, DIAMOND)["goal"]) == dict.fromkeys(
        ["goal", "way-out"], DIAMOND.goal
    )
    assert cells(loaded(tmp_path, CELLAR)["door"]) == {"hatch": (1, 1)}


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Debian's package tiled")
@pytest.mark.parametrize(("labyrinth", "name"), [(GAME.labyrinth, "a"), (DUNGEON, "lv:1")])
def test_tiled_itself_draws_the_same_walls_and_no_pillars(tmp_path, labyrinth, name):
    save_labyrinth(labyrinth, tmp_path / f"{name}.tmj")
    layers = ["--show-layer", "tiles", "--show-layer", "patches"]
    subprocess.run(
        ["tmxrasterizer", *layers, f"{name}.tmj", "drawn.png"],
        check=True,
        capture_output=True,
        cwd=tmp_path,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
    )
    light = grey((tmp_path / "drawn.png").read_bytes()) > 128
    assert (light[16::32, 16::32] == labyrinth.floor).all()
    for (row, col), side in itertools.product(np.ndindex(labyrinth.tiles.shape), Direction):
        place = 32 * row + 16 + 14 * side.drow, 32 * col + 16 + 14 * side.dcol
        assert light[place] == labyrinth.is_open((row, col), side)
    for row, col, rows, cols in labyrinth.rooms:
        assert light[
            32 * row + 4 : 32 * (row + rows) - 4, 32 * col + 4 : 32 * (col + cols) - 4
        ].all()


def test_the_sheet_may_lie_in_another_folder(tmp_path):
    (tmp_path / "maps").mkdir()
    save_labyrinth(CELLAR, tmp_path / "maps/a.tmj", sheet=tmp_path / "stone.png")
    assert '"image": "../stone.png"' in (tmp_path / "maps/a.tmj").read_text()
    assert (tmp_path / "stone.png").read_bytes() == tile_sheet()


def test_a_map_needs_a_name():
    with pytest.raises(ArgumentError, match="sheet beside it"):
        save_labyrinth(CELLAR, io.BytesIO(), format="tiled")

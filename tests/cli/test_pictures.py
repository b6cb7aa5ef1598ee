"""PNG and Tiled, checked by their pixels."""

import io
import itertools
import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from libjaeger import (
    Color,
    Direction,
    Game,
    Ghoulie,
    Gold,
    Hedi,
    Jellybean,
    Mushroom,
    MushroomKind,
    Tile,
)
from libjaeger.formats.write.png import to_png
from tests.formats.samples import SAMPLE

GAME = Game.new(seed=7)
SEVEN = GAME.labyrinth
SIDES = list(itertools.product(np.ndindex(SEVEN.tiles.shape), Direction))


def grey(png):
    return np.asarray(Image.open(io.BytesIO(png)).convert("L")).astype(int)


def cell_of(picture, cell, pixels):
    top, left = (cell[0] + 1) * pixels, (cell[1] + 1) * pixels
    return picture[top : top + pixels, left : left + pixels]


@pytest.mark.parametrize("pixels", [4, 7, 40])
def test_a_png_has_ink_on_each_wall_and_nowhere_between(pixels):
    picture = grey(to_png(SEVEN, goal=False, cell_pixels=pixels))
    assert picture.shape == (14 * pixels, 18 * pixels)
    for (row, col), side in SIDES:
        y, x = int((row + 1.5 + side.drow / 2) * pixels), int((col + 1.5 + side.dcol / 2) * pixels)
        if ((row, col), side) == (SEVEN.entrance, SEVEN.door):
            assert picture[y, x] > 128
        else:
            assert (picture[y, x] == 255) == SEVEN.is_open((row, col), side)


def test_the_puzzle_marks_the_goal_and_the_answer_adds_a_grey_route(gen):
    puzzle, answer = (
        grey(gen(f"--seed 7 --format png --cell-pixels 20 {solve}").stdout_bytes)
        for solve in ("", "--solve")
    )
    route = SEVEN.path(SEVEN.entrance, SEVEN.farthest())
    for picture, cells in ((puzzle, route[-1:]), (answer, route)):
        middles = picture[30:-20:20, 30:-20:20]
        assert {tuple(cell) for cell in np.argwhere(middles < 255)} == set(cells)
    assert 110 < cell_of(answer, route[1], 20)[10, 10] < 200


def test_each_mark_has_its_own_outline_but_mushrooms_share_one():
    def drawn(entity):
        return grey(to_png(SAMPLE, entities=[entity], goal=False, cell_pixels=40))

    cell = (0, 0)
    good, bad = (Mushroom(cell, kind) for kind in MushroomKind)
    assert (drawn(good) == drawn(bad)).all()
    entities = [good, Gold(cell, 1), Ghoulie(cell, [Color.RED] * 3), Hedi(cell, Direction.EAST)]
    entities += [Jellybean(cell, color) for color in Color]
    outlines = [cell_of(drawn(entity), cell, 40) < 250 for entity in entities]
    for one, other in itertools.combinations(outlines, 2):
        assert (one != other).sum() > 15


def test_a_png_prints_180_mm_wide_at_300_dpi(gen):
    gen("--seed 7 -o a.png")
    with Image.open("a.png") as image:
        assert image.info["dpi"][0] >= 300
        assert image.width / image.info["dpi"][0] * 25.4 == pytest.approx(180, abs=0.1)


def test_a_tiled_map_holds_the_masks_and_the_game(gen):
    Path("maps").mkdir()
    gen("--seed 7 --solve --entities -o maps/a.tmj")
    record = json.loads(Path("maps/a.tmj").read_text())
    layers = {layer["name"]: layer for layer in record["layers"]}
    assert layers["tiles"]["data"] == SEVEN.tiles.ravel().tolist()

    def cells(name):
        return {(each["y"] // 32, each["x"] // 32) for each in layers[name]["objects"]}

    assert cells("door") == {SEVEN.entrance}
    assert cells("route") == {SEVEN.entrance, SEVEN.farthest()}
    assert cells("gold") == set(GAME.gold)
    assert cells("mushroom") == set(GAME.mushrooms)
    assert cells("ghoulie") == {ghoulie.cell for ghoulie in GAME.ghoulies.values()}
    [tileset] = record["tilesets"]
    assert tileset["tilecount"] == len(Tile)
    with Image.open(Path("maps", tileset["image"])) as sheet:
        assert sheet.size == (tileset["imagewidth"], tileset["imageheight"])


def test_numbered_maps_share_one_sheet(gen):
    gen("--seed 1 --count 2 -o a.tmj")
    assert sorted(file.name for file in Path().iterdir()) == ["a-1.tmj", "a-2.tmj", "a-tiles.png"]


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="needs Debian's package tiled")
def test_tiled_itself_draws_the_same_walls(gen):
    gen("--seed 7 --solve --entities -o a.tmj")
    subprocess.run(
        ["tmxrasterizer", "--show-layer", "tiles", "a.tmj", "drawn.png"],
        check=True,
        capture_output=True,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
    )
    picture = grey(Path("drawn.png").read_bytes())
    assert picture.shape == (12 * 32, 16 * 32)
    for (row, col), side in SIDES:
        light = picture[32 * row + 16 + 14 * side.drow, 32 * col + 16 + 14 * side.dcol] > 128
        assert light == SEVEN.is_open((row, col), side)


def test_a_repainted_sheet_is_kept(gen):
    gen("--seed 1 -o a.tmj")
    assert gen("--seed 2 -o a.tmj").output == ""
    Path("a-tiles.png").write_text("painted")
    assert "Keeping a-tiles.png" in gen("--seed 3 -o a.tmj").stderr
    assert Path("a-tiles.png").read_text() == "painted"


def test_a_sheet_that_cannot_be_written_is_named_and_the_old_map_stays(gen):
    Path("a.tmj").write_text("old")
    Path("a-tiles.png").mkdir()
    assert gen("--seed 1 -o a.tmj", fails=True).stderr.startswith("Error: a-tiles.png: ")
    assert Path("a.tmj").read_text() == "old"

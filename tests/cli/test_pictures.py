"""jaeger-gen's pictures, maps and books."""

import io
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from libjaeger import Game, Tile, generate, save_book, to_pdf
from tests.formats.write.pictures import cell_of, grey

GAME = Game.new(seed=7)
SEVEN = GAME.labyrinth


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


@pytest.mark.parametrize(("count", "puzzles"), [("--count 3", 3), ("", 20)])
def test_a_book_is_the_librarys(gen, count, puzzles):
    gen(f"--seed 4 --size 3x4 {count} --book --title Ada --paper LETTER -o a.pdf")
    labyrinths = [generate(rows=3, cols=4, seed=4 + more) for more in range(puzzles)]
    save_book(labyrinths, stream := io.BytesIO(), title="Ada", paper="letter")
    assert {file.name: file.read_bytes() for file in Path().iterdir()} == {
        "a.pdf": stream.getvalue()
    }


def test_a_book_can_be_piped(gen):
    book = gen("--seed 1 --count 2 --book").stdout_bytes
    assert len(PdfReader(io.BytesIO(book)).pages) == 4


def test_without_book_each_pdf_is_one_page(gen):
    gen("--seed 6 --count 2 --solve --title Ada -o a.pdf")
    assert Path("a-7.pdf").read_bytes() == to_pdf(SEVEN, route=SEVEN.solution(), title="Ada")

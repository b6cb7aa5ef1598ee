"""jaeger-gen's pictures, maps and books."""

import io
import json
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from libjaeger import (
    Direction,
    Game,
    Tile,
    load_labyrinth,
    make_book,
    parse_labyrinth,
    to_pdf,
    to_svg,
)
from tests.formats.write.pictures import cell_of, grey, lines_on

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


@pytest.mark.parametrize(
    ("flags", "keywords"),
    [
        ("--size 3x4", {"sizes": [(3, 4)] * 2}),
        ("--count 3 --black --wall-width 20", {"count": 3, "black": True, "wall_width": 20}),
        (
            "--count 3 --size 4x3..9x7 --loops 50 --start left",
            {"count": 3, "sizes": [(4, 3), (9, 7)], "loop_percent": 50, "start": Direction.WEST},
        ),
    ],
)
def test_a_book_is_the_librarys(gen, flags, keywords):
    gen(f"--seed 4 {flags} --book --title Ada --paper 6x9in -o a.pdf")
    make_book(stream := io.BytesIO(), seed=4, title="Ada", paper="6x9in", **keywords)
    assert {file.name: file.read_bytes() for file in Path().iterdir()} == {
        "a.pdf": stream.getvalue()
    }


def test_a_puzzle_of_a_book_can_be_made_again_alone(gen):
    report = gen("--seed 1 --count 2 --book --stats -o a.pdf").stdout
    [(seed, size)] = re.findall(r"Puzzle 2, seed (\d+)\nsize: +(\w+)", report)
    usual = "--algorithm backtracker --loops 0 --start top --goal opposite"
    gen(f"--seed {seed} --size {size} {usual} -o b.pdf")
    assert lines_on(PdfReader("b.pdf").pages[0]) == lines_on(PdfReader("a.pdf").pages[2]) != []


def test_a_mask_grows_through_a_book(gen):
    Path("shape.txt").write_text(" ## \n####\n####\n ## \n")
    report = gen("--seed 1 --count 2 --book --stats --mask shape.txt --size 8x8..16x16 -o a.pdf")
    assert re.findall(r"size: +(.*) cells of floor", report.stdout) == ["8x8, 48", "16x16, 192"]


def test_wall_width(gen):
    svg = gen("--seed 7 --wall-width 30 --format svg").stdout
    assert svg == to_svg(SEVEN, wall_width=30) != to_svg(SEVEN)
    gen("--seed 7 --size 3x3 --wall-width 30 -o a.png")


@pytest.mark.parametrize(
    ("where", "entrance", "door"), [("0,3", (0, 3), Direction.NORTH), ("5,5", (5, 5), None)]
)
@pytest.mark.parametrize("source", ["--seed 7", "--from seven.json"])
def test_start_moves_the_entrance_and_no_wall(gen, source, where, entrance, door):
    gen("--seed 7 -o seven.json")
    moved = parse_labyrinth(gen(f"{source} --start {where} --format json").stdout)
    assert (moved.entrance, None if moved.hatch else moved.door) == (entrance, door)
    assert moved.masks == SEVEN.masks


@pytest.mark.parametrize("flags", ["--goal opposite", "--start 3,3 --goal 5,5 --solve"])
def test_csv_is_a_table_of_walls_that_reads_back(gen, flags):
    for suffix in "csv", "json":
        gen(f"--seed 7 {flags} -o a.{suffix}")
    read, made = load_labyrinth("a.csv", squares=False), load_labyrinth("a.json")
    for part in "masks", "entrance", "goal", "way_out":
        assert getattr(read, part) == getattr(made, part)
    table = np.loadtxt("a.csv", str, delimiter=",")
    assert ((table == "1") == made.to_walls(doors=True)).all()
    assert (table == ".").sum() == (2 * len(made.solution()) - 3 if "--solve" in flags else 0)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--size 8x6..40x30", "is for the puzzles of jaeger-gen --book"),
        ("--book --size 8x6.. -o a.pdf", "not rows by columns"),
        ("--book --paper 6x9 -o a.pdf", "such as 6x9in"),
        ("--start middle", "not top, right, bottom, left or a cell"),
        ("--start 12,0", "the start at row 12"),
        ("--start top --from a.txt", "a side for --start"),
        ("--wall-width 20", "is for SVG or PNG or PDF"),
        ("--black -o a.png", "--black is for PDF"),
        ("--entities -o a.csv", "takes no --entities"),
    ],
)
def test_a_wrong_use_is_named(gen, flags, message):
    assert message.lower() in gen(flags, fails=True).stderr.lower()
    assert not list(Path().iterdir())


def test_a_book_can_be_piped(gen):
    book = gen("--seed 1 --count 2 --book").stdout_bytes
    assert len(PdfReader(io.BytesIO(book)).pages) == 4


def test_without_book_each_pdf_is_one_page(gen):
    gen("--seed 6 --count 2 --solve --title Ada -o a.pdf")
    assert Path("a-7.pdf").read_bytes() == to_pdf(SEVEN, route=SEVEN.solution(), title="Ada")

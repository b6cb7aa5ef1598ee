"""Screenshots and JPEGs of mazes, and pictures that are none."""

import io

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from libjaeger import FormatError, generate, load_mask, parse_labyrinth, to_png

MAZE = generate(rows=6, cols=8, seed=3, goal="opposite")


def saved(image, format="PNG", **options):
    image.save(stream := io.BytesIO(), format, **options)
    return stream.getvalue()


def drawn(wall, high, wide, ink="black", paper="white", doors=True):
    walls = MAZE.to_walls(doors=doors).repeat([wall, high] * 6 + [wall], 0)
    mask = Image.fromarray(walls.repeat([wall, wide] * 8 + [wall], 1))
    image = Image.new("RGB", mask.size, paper)
    image.paste(ink, mask=mask)
    return ImageOps.expand(image, 40, paper)


@pytest.mark.parametrize("format", ["PNG", "JPEG"])
@pytest.mark.parametrize("colors", [("black", "white"), ("white", "navy"), ("silver", "white")])
@pytest.mark.parametrize("sizes", [(2, 20, 20), (3, 30, 18), (10, 10, 10)])
def test_a_scaled_picture_with_a_title_and_a_frame(sizes, colors, format):
    image = drawn(*sizes, *colors)
    pen = ImageDraw.Draw(image)
    pen.text((40, 12), "Maze no. 7", colors[0])
    pen.rectangle((2, 2, image.width - 3, image.height - 3), outline=colors[0], width=2)
    labyrinth = parse_labyrinth(saved(ImageOps.scale(image, 1.3), format), squares=False)
    assert labyrinth.masks == MAZE.masks
    assert {labyrinth.entrance, labyrinth.goal} == {MAZE.entrance, MAZE.goal}


@pytest.mark.parametrize("colors", [("black", "white"), ("white", "black")])
def test_green_is_the_start_and_red_the_goal(colors):
    image = drawn(10, 10, 10, *colors, doors=False)
    for color, (row, col) in ("lime", (4, 6)), ("red", (1, 2)):
        x, y = 52 + 20 * col, 52 + 20 * row
        ImageDraw.Draw(image).ellipse((x, y, x + 6, y + 6), color)
    labyrinth = parse_labyrinth(saved(image), squares=False)
    assert (labyrinth.masks, labyrinth.entrance, labyrinth.goal) == (MAZE.masks, (4, 6), (1, 2))


def test_our_own_answer_reads_back():
    again = parse_labyrinth(to_png(MAZE, route=MAZE.solution(), cell_pixels=40), squares=False)
    assert (again, again.goal, again.way_out) == (MAZE, MAZE.goal, MAZE.way_out)


@pytest.mark.parametrize("side", [1, 5])
@pytest.mark.parametrize(
    "rows",
    ["...../.##../...../.....", "#####/#...#/##..#/##..#/#...#/#####", ".../.#./##./#../..."],
)
def test_an_open_room_is_not_read_in_negative(rows, side):
    floor = np.array([[it == "." for it in row] for row in rows.split("/")])
    picture = saved(Image.fromarray(floor.repeat(side, 0).repeat(side, 1)))
    assert parse_labyrinth(picture).floor.tolist() == floor.tolist()


def test_what_is_refused():
    with pytest.raises(FormatError, match="photograph at an angle"):
        parse_labyrinth(saved(drawn(3, 20, 20).rotate(8, fillcolor="white")))
    with pytest.raises(FormatError, match="65,535 a side"):
        load_mask(io.BytesIO(b"P4 1 49000000 \0"))


@pytest.mark.parametrize(
    ("mode", "paper", "ink", "options"),
    [
        ("RGB", "black", "red", {}),
        ("RGB", "white", "mistyrose", {"format": "JPEG"}),
        ("I", 2**30, 0, {"format": "TIFF"}),
        ("F", 1.0, 0.0, {"format": "TIFF"}),
        ("I;16", 0, 60_000, {"transparency": 0}),
    ],
)
def test_a_mask_in_any_colours(mode, paper, ink, options):
    image = Image.new(mode, (200, 100), paper)
    ImageDraw.Draw(image).ellipse((20, 10, 179, 89), ink)
    assert load_mask(io.BytesIO(saved(image, **options))).mean() == pytest.approx(0.785, abs=0.02)


def test_a_maze_that_reaches_past_a_long_wall_is_not_cut_off_there():
    dungeon = generate(rows=14, cols=12, seed=13, rooms=3, fill_dead_ends=True)
    with pytest.raises(FormatError):
        parse_labyrinth(to_png(dungeon))

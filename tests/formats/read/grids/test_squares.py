"""One small maze, in every kind of grid."""

import io
import json

import numpy as np
import pytest
from PIL import Image

from libjaeger import Direction, FormatError, generate, parse_labyrinth

TEXT = "##.#####\n#...#..#\n#.#...##\n#.##.#.#\n#..#...#\n#####.##\n"
WALLS = np.array([[square == "#" for square in line] for line in TEXT.split()])
ROWS = WALLS.astype(int).tolist()
HEADER = "height 6\nwidth 8\nmap\n"


def table(mark, form="{}"):
    return "".join(mark.join(map(form.format, row)) + "\n" for row in ROWS)


def npy(array):
    np.save(stream := io.BytesIO(), array)
    return stream.getvalue()


def picture(walls, size=None, margin=0, format="PNG", mode="L"):
    image = Image.fromarray(~walls).resize(size or walls.shape[::-1], Image.Resampling.NEAREST)
    image = Image.fromarray(np.pad(np.asarray(image), margin, constant_values=True))
    image.convert(mode).save(stream := io.BytesIO(), format)
    return stream.getvalue()


KINDS = {
    "per cent": TEXT.replace("#", "%").replace(".", " "),
    "titled": "Level one\n6 8\n" + TEXT.replace("#", "%") + "\nby Gert\n",
    "double-spaced": TEXT.replace("#", "%").replace("\n", "\r\n\r\n"),
    "Moving AI": "type octile\n" + HEADER + TEXT.replace("#", "@").replace("..@", "GSW"),
    "no type line": HEADER + TEXT.replace("#", "T"),
    "commas": table(","),
    "semicolons": "Maze\n" + table(";") + ";;;\n",
    "decimal commas": table(";", "{},0"),
    "tabs": table("\t").encode("utf-16"),
    "spaces": table(" ", "{:.18e}"),
    "digits": table(""),
    "quoted": table(", ", '"{}"'),
    "data frame": ",0,1,2,3,4,5,6,7\n"
    + "".join(f"{n},{line}\n" for n, line in enumerate(table(",").split())),
    "JSON": json.dumps(ROWS, indent=1),
    "booleans": json.dumps(WALLS.tolist()),
    "Python": f"MAZE = {ROWS}",
    "numpy's print": str(WALLS.astype(int)),
    "strings": json.dumps(TEXT.replace("#", "%").split()),
    "npy": npy(WALLS),
    "npy by columns": npy(np.asfortranarray(WALLS.astype(">f8"))),
    "pixels": picture(WALLS, mode="1"),
    "big squares": picture(WALLS, (80, 60), margin=7, mode="RGB"),
    "resized": picture(WALLS, (100, 75), format="GIF"),
    "JPEG": picture(WALLS, (160, 120), format="JPEG"),
    "BMP": picture(WALLS, (16, 12), format="BMP"),
    "PBM": picture(WALLS, format="PPM", mode="1"),
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_read_as_squares(kind):
    labyrinth = parse_labyrinth(KINDS[kind], strict=True)
    assert labyrinth.floor.tolist() == (~WALLS).tolist()
    assert (labyrinth.entrance, labyrinth.door) == ((0, 2), Direction.NORTH)
    assert (labyrinth.goal, labyrinth.way_out) == ((5, 5), Direction.SOUTH)
    assert len(labyrinth.solution()) == 9


@pytest.mark.parametrize(
    ("text", "letters", "start", "goal"),
    [
        ("%%%%%%\n%G P.%\n%%%%%%", {}, (1, 3), (1, 4)),
        ("%%%%%%\n%G.P.%\n%%%%%%", {}, (1, 3), None),
        ("******\n*G PP*\n******", {}, (1, 3), (1, 1)),
        ("######\n#.@$.#\n######", {}, (1, 2), None),
        ("######\n#S@gE#\n######", {}, (1, 1), (1, 4)),
        ("#  B\n# #\nA\n", {"squares": True}, (2, 0), (0, 3)),
        ("[[1, 'r', 0], [1, 1, 'g']]", {}, (0, 1), (1, 2)),
        (
            "X>  X\nXXX<X",
            {"wall_letters": "X", "start_letters": ">", "goal_letters": "<"},
            (0, 1),
            (1, 3),
        ),
        (
            "0,2,1\n0,0,3",
            {"wall_letters": "0", "start_letters": "2", "goal_letters": "3"},
            (0, 1),
            (1, 2),
        ),
    ],
    ids=range(9),
)
def test_letters(text, letters, start, goal):
    labyrinth = parse_labyrinth(text, strict=True, **letters)
    assert (labyrinth.entrance, labyrinth.goal) == (start, goal)


@pytest.mark.parametrize("title", ["", "Maze 1\n", "MAZE\n\n"])
@pytest.mark.parametrize(
    ("rows", "wall"),
    [
        ("SFFF/FHFH/FFFH/HFFG", "H"),
        ("S__#__/_#____/_____E", "#"),
        ("S ## /     / ## E", "#"),
        ("Sooo#/o#ooo/ooooE", "#"),
        ("S00#/#00#/0000/0000/#00E", "#"),
        ("SXXX/000X/0X00/XXXE", "X"),
    ],
)
def test_no_row_is_taken_for_a_title_whatever_the_floor_is_drawn_with(rows, wall, title):
    labyrinth = parse_labyrinth(title + rows.replace("/", "\n"), wall_letters=wall, strict=True)
    assert labyrinth.floor.tolist() == [[it != wall for it in row] for row in rows.split("/")]


def test_walls_and_cells_in_turn():
    made = generate(rows=5, cols=7, seed=4, goal="opposite")
    walls = made.to_walls(doors=True)
    thin = walls.repeat([2, 14] * 5 + [2], axis=0).repeat([2, 14] * 7 + [2], axis=1)
    for content in (npy(walls), json.dumps(walls.tolist()), picture(thin, margin=3)):
        labyrinth = parse_labyrinth(content, squares=False, strict=True)
        assert labyrinth.masks == made.masks
        assert {labyrinth.entrance, labyrinth.goal} == {made.entrance, made.goal}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (table(",")[:-5], "line 6: this row has 6 values, not 8"),
        ("1,1,1\n0,2,0\n1,1,1", "line 2, value 2: '2' could be wall or floor"),
        ("1,1,1\n0,255,0\n1,1,1", "line 2, value 2: '255' could be wall or floor"),
        ("1,1\n1,1", "no two open cells"),
        (json.dumps(ROWS)[:-1], "the closing ]"),
        (HEADER + TEXT.replace("#", "@")[:-9], "the height is 6, but 5 rows follow"),
        (HEADER + TEXT.replace("#", "@")[:-3], "line 9: the width is 8"),
        ("%%%%%\n%S S%\n%%%%%", "line 2, column 4: a second S"),
        (npy(np.array([[print]], object)), "holds objects"),
        (npy(np.zeros((2, 2, 3))), r"shape \(2, 2, 3\)"),
        (npy(WALLS)[:-1], "cut off"),
        (npy(WALLS)[:20], "damaged"),
        (npy(WALLS * 0.5), r"element \[0, 0\]: '0.5' could be wall or floor"),
        (picture(WALLS)[:50], "damaged"),
        (b"P4 9000 9000 \0", "over the limit of 50,000,000 pixels"),
        (b"P4 90000 90000 \0", "over the limit of 50,000,000 pixels"),
    ],
    ids=range(16),
)
def test_what_is_refused(content, message):
    with pytest.raises(FormatError, match=message):
        parse_labyrinth(content)

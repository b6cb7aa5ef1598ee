"""The options that both commands share."""

import click
import pytest
from click.testing import CliRunner

from jaeger_options.order import Order, PlainCommand, labyrinth_options
from libjaeger import Direction, generate, parse_labyrinth, to_json
from tests.formats.samples import BLOCKS, POSTS, edited, whole

FILES = {
    "shape": "####  #\n####\n##",
    "inland": edited(POSTS, (4, 7, "S")),
    "sealed": edited(POSTS, (2, 13, "|")),
    "blocks": BLOCKS,
    "ends": edited(BLOCKS, (1, 2, "S"), (7, 8, "E")),
    "own": "Xa  X\nXXXzX",
}


@click.command(cls=PlainCommand)
@labyrinth_options
def command(order: Order):
    click.echo(to_json(order.labyrinth(1)))


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return lambda line: CliRunner().invoke(command, line.split())


def test_each_option_reaches_the_library(run):
    mask = [[1, 1, 1, 1, 0, 0, 0], [1, 1, 1, 1, 0, 0, 0], [1, 1, 0, 0, 0, 0, 0]]
    for line, expected in {
        "--mask shape --keep-largest --goal 0,3": generate(mask=mask, seed=1, goal=(0, 3)),
        "--rooms 3 --fill-dead-ends --goal Opposite": generate(
            rows=12, cols=16, seed=1, rooms=3, fill_dead_ends=True, goal="opposite"
        ),
        "--from inland": parse_labyrinth(FILES["inland"]),
        "--from sealed --mend": parse_labyrinth(POSTS),
        "--from blocks --squares": parse_labyrinth(BLOCKS, squares=True),
        "--from own --wall-letters X --start-letters a --goal-letters z": parse_labyrinth(
            "#S  #\n###E#", squares=True
        ),
    }.items():
        assert whole(parse_labyrinth(run(line).stdout)) == whole(expected), line


def test_size_scales_a_mask_and_a_goal_can_be_put_in_a_file(run):
    scaled = parse_labyrinth(run("--mask shape --keep-largest --size 6x14").stdout)
    assert (scaled.tiles.shape, scaled.floor.sum()) == ((6, 14), 40)
    assert not parse_labyrinth(run("--mask shape --invert-mask").stdout).floor[0, 0]
    assert parse_labyrinth(run("--from blocks --goal 1,2").stdout).goal == (1, 2)


@pytest.mark.parametrize(
    ("goal", "way_out"),
    [("2,3", Direction.SOUTH), ("2,0", Direction.SOUTH), ("1,3", Direction.EAST), ("1,1", None)],
)
def test_the_way_out_goes_with_the_goal(run, goal, way_out):
    result = run(f"--from ends --goal {goal}")
    assert parse_labyrinth(result.stdout).way_out == way_out
    assert ("the way out is shut" in result.stderr) == (way_out is None)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--mask shape", "the mask is in 2 pieces"),
        ("--mask missing", "missing: No such file"),
        ("--keep-largest", "needs --mask"),
        ("--no-squares", "--no-squares is about reading"),
        ("--goal 12,0", "the goal at row 12, column 0 is off"),
        ("--goal up", "'up' is not opposite, farthest or a cell"),
        ("--shapes tee --rooms 2", "cannot go with --rooms"),
        ("--from blocks --rooms 0 --goal opposite", "cannot go with --rooms or --goal opposite"),
    ],
)
def test_what_is_refused(run, line, message):
    result = run(line)
    assert result.exit_code
    assert message in result.stderr

"""jaeger-gen's options."""

import json
import re
import sys
from pathlib import Path

import click
import pytest

from jaeger_cli.gen import main
from jaeger_options.order import Order
from libjaeger import (
    MAX_SEED,
    Game,
    GaveUpError,
    Hedi,
    Labyrinth,
    Shape,
    __version__,
    generate,
    load_labyrinth,
    parse_labyrinth,
    save_labyrinth,
    to_ascii,
    to_blocks,
    to_json,
    to_svg,
    to_unicode,
)
from tests.formats.samples import MASKS, POSTS, edited

GAME = Game.new(seed=7)
SEVEN = GAME.labyrinth


def test_it_prints_the_labyrinth_of_that_seeds_game(gen):
    result = gen("--seed 7")
    assert (result.stdout, result.stderr) == (to_ascii(SEVEN), "")


def test_with_no_seed_it_reports_the_one_it_picked(gen):
    result = gen("")
    seed = re.fullmatch(r"Seed: (\d{1,6})\n", result.stderr)[1]
    assert gen(f"--seed {seed}").stdout == result.stdout


@pytest.mark.parametrize("size", ["3x5", "3X5", "3×5", "'3 x 5'"])
def test_size_is_rows_then_columns(gen, size):
    assert parse_labyrinth(gen(f"--size {size}").stdout).tiles.shape == (3, 5)


@pytest.mark.parametrize(
    ("options", "arguments"),
    [
        ("--algorithm Prim --loops 0", {"algorithm": "prim", "loop_percent": 0}),
        ("--shapes 'dead_end, Corner,tee'", {"shapes": {Shape.DEAD_END, Shape.CORNER, Shape.TEE}}),
    ],
)
def test_options_reach_the_generator(gen, options, arguments):
    expected = generate(rows=5, cols=6, seed=7, **arguments)
    assert parse_labyrinth(gen(f"--seed 7 --size 5x6 {options}").stdout) == expected


@pytest.mark.parametrize("write", [to_ascii, to_unicode, to_blocks, to_json, to_svg])
def test_solve_and_entities_in_each_format(gen, write):
    route = SEVEN.path(SEVEN.entrance, SEVEN.farthest())
    entities = [entity for entity in GAME.entities if not isinstance(entity, Hedi)]
    result = gen(f"--seed 7 --solve --entities --format {write.__name__.removeprefix('to_')}")
    assert result.stdout == write(SEVEN, route=route, entities=entities)


@pytest.mark.parametrize(
    ("options", "write"),
    [
        ("a.txt", to_ascii),
        ("a", to_ascii),
        ("a.JSON", to_json),
        ("a.svg", to_svg),
        ("a.txt --format unicode", to_unicode),
    ],
)
def test_the_files_name_gives_the_format(gen, options, write):
    assert gen(f"--seed 7 -o {options}").output == ""
    assert Path(options.split()[0]).read_bytes() == write(SEVEN).encode()


def test_stats(gen):
    looped = edited(POSTS, (2, 9, " "))
    assert gen("--from - --stats -o a.txt", stdin=looped).stdout.splitlines() == [
        "size:          3x4, 12 cells",
        "door:          row 0, column 0, north",
        "dead-end:      4",
        "straight:      1",
        "corner:        4",
        "tee:           2",
        "cross:         1",
        "loops:         1",
        "longest route: 5 steps, to row 2, column 3",
        "difficulty:    17",
    ]


def test_stats_count_floor_only_and_solve_goes_to_the_goal(gen, monkeypatch):
    ring = Labyrinth.from_squares(walls=[[0, 0, 0], [0, 1, 0], [0, 0, 0]], goal=(0, 2))
    monkeypatch.setattr(Order, "labyrinth", lambda order, seed: ring)
    result = gen("--seed 1 --stats --solve --format json")
    assert json.loads(result.stdout)["route"] == [[0, 0], [0, 1], [0, 2]]
    facts = dict(re.findall(r"(.*): +(.*)", result.stderr))
    assert facts["size"] == "3x3, 8 cells of floor"
    assert (facts["loops"], facts["difficulty"]) == ("1", "12")
    assert facts["solution"] == "2 steps, to row 0, column 2"


@pytest.mark.parametrize(("format", "stream"), [("ascii", "stdout"), ("json", "stderr")])
def test_stats_never_spoil_the_labyrinth(gen, format, stream):
    result = gen(f"--seed 7 --stats --format {format}")
    assert "loops:" in getattr(result, stream)
    assert parse_labyrinth(result.stdout) == SEVEN


def test_count_writes_json_lines(gen):
    expected = "".join(to_json(generate(rows=2, cols=3, seed=seed)) for seed in (8, 9, 10))
    assert gen("--seed 8 --size 2x3 --count 3").output == expected
    gen("--seed 8 --size 2x3 --count 3 -o all.jsonl")
    assert Path("all.jsonl").read_text() == expected


def test_count_numbers_files_by_seed(gen):
    gen("--seed 9 --size 4x3 --count 2 -o maze.json")
    assert {file.name: load_labyrinth(file) for file in Path().iterdir()} == {
        "maze-9.json": generate(rows=4, cols=3, seed=9),
        "maze-10.json": generate(rows=4, cols=3, seed=10),
    }


def test_count_titles_its_drawings(gen):
    first, second = (gen(f"--seed {seed}").stdout for seed in (1, 2))
    assert gen("--seed 1 --count 2 --format ascii").stdout == f"Seed 1\n{first}\nSeed 2\n{second}"


def test_from_converts_a_file(gen):
    Path("a.txt").write_text(POSTS, "utf-16")
    assert gen("--from a.txt --format json -o b.txt").output == ""
    assert json.loads(Path("b.txt").read_text())["tiles"] == MASKS


def test_the_seed_scatters_entities_in_a_labyrinth_that_was_read(gen):
    result = gen("--from - --seed 7 --entities", stdin=to_json(SEVEN))
    assert result.stdout == gen("--seed 7 --entities").stdout


def test_only_mend_opens_a_wall(gen):
    sealed = edited(POSTS, (2, 13, "| E"))
    refusal = gen("--from - --solve", stdin=sealed, fails=True)
    assert re.fullmatch("Error: .*line 2, column 15: the goal 'E' .*--mend.*\n", refusal.output)
    mended = gen("--from - --mend", stdin=sealed)
    assert re.fullmatch("Warning: .*row 0, column 3.*\n", mended.stderr)
    assert "strict" in gen("--from - --mend --strict", stdin=sealed, fails=True).stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--size 12", "not rows by columns"),
        ("--size 1x1", "a labyrinth has from 2 to"),
        ("--size 2001x2000", "4,000,000 cells, not 2001x2000"),
        ("--size 0x5 -o a.png", "is empty"),
        ("--seed -1", "not a whole number from 0"),
        ("--loops 101", "from 0 to 100"),
        ("--count 0", "from 1 to"),
        ("--algorithm eller", "kruskal"),
        ("--shapes corner,blob", "'blob' is not one of dead-end"),
        ("--shapes cross -o a.jsonl --count 2", "cannot exist"),
        ("--strict", "needs --from"),
        ("--from a.txt", "a.txt: No such file"),
        ("--from a.txt --size 3x3 --loops 0", "cannot go with --size or --loops"),
        ("--from a.txt --count 2", "cannot go with --count"),
        (f"--seed {MAX_SEED} --count 2", "past the last seed"),
        ("-o a.gif", ".gif is not a format"),
        ("--book -o a.png", ".png is for png, not pdf"),
        ("--book --format svg", "makes a PDF"),
        ("--book --solve -o a.pdf", "takes no --solve"),
        ("--book --size 300x300 -o a.pdf", "too fine for a pencil"),
        ("--book --size 2x2 --count 999999999 -o a.pdf", "1 to 1,000 puzzles"),
        ("--book --font none.ttf -o a.pdf", "none.ttf: No such file"),
        ("--title Ada -o a.svg", "--title is for PDF"),
        ("--cell-pixels 3 -o a.png", "from 4 to 1000"),
        ("--format json -o a.png", ".png is for png, not json"),
        ("--format ascii -o a.jsonl", ".jsonl is for json, not ascii"),
        ("--format png -o a.txt", ".txt is for ascii, not png"),
        ("--from a.txt -o b.svg", "a.txt: No such file"),
        ("-o nowhere/a.txt", "there is no folder nowhere"),
        ("-o .", "is a directory"),
        ("--format tiled", "needs -o"),
        ("--format svg --count 2", "add -o FILE.svg"),
        ("--cell-pixels 20", "is for PNG"),
        ("--size 2000x2000 --cell-pixels 9 -o a.png", "limit of 100,000,000 pixels"),
    ],
)
def test_a_refusal_names_the_cause_and_writes_nothing(gen, line, message):
    result = gen(line, fails=True)
    assert message in result.stderr
    assert result.stdout == ""
    assert not list(Path().iterdir())


LONGEST_ARGUMENT = 30_000 if sys.platform == "win32" else 100_000


@pytest.mark.parametrize("name", ["\x1b[2J\nx", "x" * LONGEST_ARGUMENT, "\udcff"], ids=range(3))
@pytest.mark.parametrize(
    "line",
    [
        "{}",
        "--{}",
        "--{}=1",
        "--from {}",
        "--from={}",
        "-o {}/a.txt",
        "-o{}/a.txt",
        "-o a.{}",
        "-o {}/",
        "--format {}",
        "--algorithm {}",
        "--cell-pixels {}",
        "--font {} -o a.pdf",
        "--mask {}",
    ],
)
def test_what_was_typed_comes_back_as_text(gen, line, name):
    arguments = [word.format(name) for word in f"--seed 1 {line}".split()]
    message = gen(arguments, fails=True).stderr.partition("Error: ")[2]
    assert message and message.rstrip("\n").isprintable()


def test_version(gen):
    assert gen("--version").stdout == f"jaeger-gen {__version__}\n"


def test_the_examples_in_the_help_run(gen):
    Path("contest.txt").write_text(POSTS)
    examples = re.findall(r"(?m)^    jaeger-gen (.*)", gen("-h").stdout)
    assert len(examples) > 3
    for example in examples:
        gen(example.replace("--count 1000", "--count 3"))


def test_a_later_seeds_failure_keeps_its_kind(monkeypatch):
    def labyrinth(order, seed):
        if seed == 2:
            raise GaveUpError("gave up")
        return SEVEN

    monkeypatch.setattr(Order, "labyrinth", labyrinth)
    with pytest.raises(click.ClickException, match="seed 2: gave up") as caught:
        main(["--seed", "1", "--count", "2"], standalone_mode=False)
    assert isinstance(caught.value.__cause__, GaveUpError)


@pytest.mark.parametrize("suffix", [".txt", ".json", ".jsonl", ".svg", ".png", ".pdf"])
def test_a_suffix_means_what_it_does_to_the_library(gen, suffix):
    gen(f"--seed 7 -o a{suffix}")
    save_labyrinth(SEVEN, f"b{suffix}")
    assert Path(f"a{suffix}").read_bytes() == Path(f"b{suffix}").read_bytes()

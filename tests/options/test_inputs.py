"""A command never writes over a file that it was given."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from jaeger_cli.gen import main
from libjaeger import Level, linked_files, save_level, to_ascii
from tests.formats.levels import Map
from tests.formats.samples import SAMPLE


def contents():
    return {file: file.read_bytes() for file in Path().rglob("*.*")}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.new("L", (4, 4)).save("shape-1.png")
    Path("a.txt").write_text(to_ascii(SAMPLE))
    os.link("a.txt", "hard.txt")
    Path("font.pdf").write_text("a font")
    save_level(SAMPLE, "level.tmj")

    map_ = Map(tmp_path, Level(SAMPLE, ()))
    Path("sets").mkdir()
    Path("sets/own.json").write_text(json.dumps(map_.json["tilesets"][0] | {"image": "own.png"}))
    for name in "sets/own.png", "sets/vase.png", "sign.txt":
        Path(name).write_text("painted")
    Path("sets/more.tsx").write_text(
        '<tileset><tile id="0"><image source="vase.png"/></tile></tileset>'
    )
    map_.json["tilesets"] = [
        {"firstgid": 1, "source": "sets/own.json"},
        {"firstgid": 16, "source": "sets/more.tsx"},
    ]
    map_.add(type="sign", properties=[{"name": "text", "type": "file", "value": "sign.txt"}])
    map_.read()


@pytest.mark.parametrize(
    ("line", "use"),
    [
        ("--mask shape-1.png -o shape-1.png", "given to --mask"),
        ("--mask shape-1.png --seed 1 --count 2 -o shape.png", "given to --mask"),
        ("--from level.tmj --solve -o level.tmj", "given to --from"),
        ("--from a.txt -o sets/../a.txt", "given to --from"),
        ("--from a.txt -o hard.txt", "given to --from"),
        ("--font font.pdf -o font.pdf", "given to --font"),
        ("--from level.tmj -o level-tiles.png", "that level.tmj needs"),
        ("--from map.tmj -o sets/own.json", "that map.tmj needs"),
        ("--from map.tmj -o sets/vase.png", "that map.tmj needs"),
    ],
)
def test_an_output_that_is_an_input_is_refused(line, use):
    before = contents()
    result = CliRunner().invoke(main, line)
    assert result.exit_code and f"would replace the file {use}" in result.stderr
    assert contents() == before


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_nor_through_a_link_or_standard_input():
    Path("link.txt").symlink_to("a.txt")
    for line in "--from a.txt -o link.txt", "--from link.txt -o a.txt":
        assert "would replace" in CliRunner().invoke(main, line).stderr
    with Path("a.txt").open("rb") as given:
        line = [sys.executable, "-m", "jaeger_cli.gen", "--from", "-", "-o", "a.txt"]
        assert b"on standard input" in subprocess.run(line, stdin=given, capture_output=True).stderr


def test_any_other_file_is_replaced():
    assert CliRunner().invoke(main, "--from level.tmj -o sign.txt").exit_code == 0
    assert Path("sign.txt").read_text() == to_ascii(SAMPLE)


def test_the_files_that_a_map_needs():
    names = "sets/own.json", "sets/own.png", "sets/more.tsx", "sets/vase.png", "sign.txt"
    assert linked_files("map.tmj") == {Path(name).resolve() for name in names}
    assert linked_files("a.txt") == linked_files("missing.tmj") == set()

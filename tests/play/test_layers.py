"""The window knows no game."""

import re
from pathlib import Path

import pytest

import jaeger_play

ROOT = Path(jaeger_play.__file__).parent
A_GAME = re.compile(r"descent|baron|gert\b|guest|classic(?!_actions)|\blift\b|\.games\b", re.I)
GENERIC = [path for path in ROOT.iterdir() if (path / "__init__.py").exists()]


@pytest.mark.parametrize("folder", sorted({it.name for it in GENERIC} - {"games", "launcher"}))
def test_generic_code_neither_imports_nor_names_a_game(folder):
    files = [path for path in (ROOT / folder).rglob("*") if path.suffix in (".py", ".glsl")]
    found = {path.name: A_GAME.findall(path.read_text("utf-8")) for path in files}
    assert len(files) > 1
    assert {name: words for name, words in found.items() if words} == {}


def test_the_launcher_names_descent_in_its_list_and_its_help_alone():
    files = (ROOT / "launcher").glob("*.py")
    naming = {path.name for path in files if "descent" in path.read_text("utf-8").lower()}
    assert naming == {"games.py", "command.py"}


def test_no_shader_asks_for_what_glsl_leaves_undefined():
    source = "".join(path.read_text("utf-8") for path in ROOT.rglob("*.glsl"))
    edges = re.findall(r"smoothstep\((-?[\d.]+), (-?[\d.]+),", source)
    assert len(edges) > 20
    assert [pair for pair in edges if float(pair[0]) >= float(pair[1])] == []

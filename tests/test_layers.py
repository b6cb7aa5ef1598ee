"""Imports only point down, and frontends use only public names."""

import ast
from pathlib import Path

import libjaeger

ROOT = Path(__file__).parents[1]
LAYERS = [
    ("libjaeger.errors", "libjaeger.checks", "libjaeger.grid", "libjaeger.rng"),
    ("libjaeger.labyrinth",),
    ("libjaeger.game",),
    ("libjaeger.formats", "libjaeger.bots"),
    ("libjaeger",),
    ("jaeger_options",),
    ("jaeger_cli",),
    ("jaeger_play",),
    ("jaeger_gym",),
]
# A labyrinth draws itself for print() and notebooks, by imports inside those two methods.
EXCUSED = {("libjaeger.labyrinth.labyrinth", "libjaeger.formats")}


def imports(folder):
    for path in sorted((ROOT / folder).rglob("*.py")):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts).removeprefix("frontends.")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                yield module, node.module, [alias.name for alias in node.names]
            elif isinstance(node, ast.Import):
                yield from ((module, alias.name, []) for alias in node.names)


def layer(module):
    ours = (
        i for i, names in enumerate(LAYERS) for name in names if f"{module}.".startswith(f"{name}.")
    )
    return next(ours, -1)


def test_imports_point_down():
    found = [*imports("libjaeger"), *imports("frontends")]
    upward = {(user, used) for user, used, _ in found if layer(used) > layer(user)}
    assert upward == EXCUSED


def test_frontends_and_examples_use_only_public_names():
    found = [*imports("frontends"), *imports("examples")]
    modules = {used for _, used, _ in found if used.partition(".")[0] == "libjaeger"}
    names = {name for _, used, names in found if used == "libjaeger" for name in names}
    assert modules == {"libjaeger", "libjaeger.bots"}
    assert names - {"__version__"} <= set(libjaeger.__all__)

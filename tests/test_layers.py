"""Imports only point down, and frontends use only public names."""

import ast
import importlib
import re
from pathlib import Path

from tests.play.layers import WINDOW

ROOT = Path(__file__).parents[1]
# For each package, its parts from the top down. A part imports only from the rows below its own.
# A package's `__init__` stands at the top unless it is listed, and "*" is its other loose modules.
LAYERS = {
    "": ["jaeger_gym jaeger_pyinstaller", "jaeger_play jaeger_cli", "jaeger_options", "libjaeger"],
    "libjaeger": [
        "descent",
        "__init__",
        "batch",
        "bots films puzzles",
        "saves",
        "formats",
        "game",
        "labyrinth",
        "*",
    ],
    "libjaeger.formats": ["read write", "*"],
    "libjaeger.batch": ["batch generation pixels", "*", "compiled"],
    "libjaeger.descent": ["players", "*"],
    "libjaeger.formats.read": ["loading masks", "kinds", "drawn", "drawing grids", "*"],
    "libjaeger.formats.read.grids": ["tiled", "*"],
    "libjaeger.formats.write": ["saving", "pdf tiled", "*"],
    "libjaeger.game": ["clock", "game", "view", "mods", "*"],
    "libjaeger.labyrinth": ["generation", "tilesets", "*"],
    **WINDOW,
}
PUBLIC = {"libjaeger", "libjaeger.batch", "libjaeger.bots", "libjaeger.descent"}


def module_of(path):
    parts = path.relative_to(ROOT).with_suffix("").parts
    return ".".join(parts).removeprefix("frontends.")


def imports(*folders):
    """Those under TYPE_CHECKING and inside functions count too."""
    for path in sorted(path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                yield module_of(path), node.module, [alias.name for alias in node.names]
            elif isinstance(node, ast.Import):
                yield from ((module_of(path), alias.name, []) for alias in node.names)


def depth(package, part):
    rows = list(map(str.split, LAYERS[package]))
    if ["__init__"] not in rows:
        rows.insert(0, ["__init__"])
    wanted = part if any(part in row for row in rows) else "*"
    return next(number for number, row in enumerate(rows) if wanted in row), wanted


def points_down(user, used):
    users, useds = user.split("."), [*used.split("."), "__init__"]
    shared = next(n for n, (a, b) in enumerate(zip(users, useds, strict=False)) if a != b)
    package = ".".join(users[:shared])
    if package not in LAYERS:
        return True
    (above, one), (below, other) = depth(package, users[shared]), depth(package, useds[shared])
    return above < below or one == other == "*"


def folder_of(package):
    top = ROOT if package.startswith("libjaeger") else ROOT / "frontends"
    return top.joinpath(*package.split("."))


def test_imports_point_down():
    ours, found = " ".join(LAYERS[""]).split(), set()
    for user, used, names in imports("libjaeger", "frontends"):
        if used.partition(".")[0] in ours:
            for name in names or [""]:  # `from package import module` is an import of the module.
                is_module = name and folder_of(f"{used}.{name}").with_suffix(".py").exists()
                found.add((user, f"{used}.{name}" if is_module else used))
    assert {pair for pair in found if not points_down(*pair)} == set()


def test_every_folder_has_a_place():
    for top in "libjaeger", "frontends":
        for path in (ROOT / top).rglob("__init__.py"):
            package, _, name = module_of(path).removesuffix(".__init__").rpartition(".")
            assert name in " ".join(LAYERS.get(package, [])).split(), path


def test_frontends_examples_and_descent_use_only_public_names():
    for user, used, names in imports("frontends", "examples", "libjaeger/descent"):
        within_descent = all(name.startswith("libjaeger.descent") for name in (user, used))
        shared = used == "libjaeger.checks" and user.startswith("jaeger_")  # Ours may share them.
        if used.partition(".")[0] == "libjaeger" and not within_descent and not shared:
            assert used in PUBLIC, user
            assert {*names} <= {"__version__", *importlib.import_module(used).__all__}, user


def test_they_reach_for_no_private_attribute_of_the_librarys():
    def private_attributes(*folders):
        paths = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
        for path in paths:
            for node in ast.walk(ast.parse(path.read_text("utf-8"))):
                if isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr):
                    yield node.attr, ast.unparse(node.value), path.name

    engine = {name for name, *_ in private_attributes("libjaeger/game", "libjaeger/labyrinth")}
    found = private_attributes("frontends", "examples", "libjaeger/descent")
    assert "_world" in engine
    assert [use for use in found if use[0] in engine and use[1] != "self"] == []


def test_the_manuals_picture_has_just_the_folders_that_there_are():
    drawn, trail = set(), []
    page = (ROOT / "docs/architecture.md").read_text("utf-8")
    for branches, name in re.findall(r"(?m)^([│├└─ ]*)(\w+)/(?: |$)", page):
        trail[len(branches) // 4 :] = [name]
        drawn.add("/".join(trail))
    packages = (
        path for top in ("libjaeger", "frontends") for path in (ROOT / top).rglob("__init__.py")
    )
    assert drawn - {"frontends"} == {path.parent.relative_to(ROOT).as_posix() for path in packages}

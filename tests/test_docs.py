"""The README and the manual: their code runs, their links hold, and no name is undocumented."""

import inspect
import re
import shlex
from pathlib import Path
from urllib.parse import unquote

import attrs
import pytest
from click.testing import CliRunner
from PIL import Image

import jaeger_gym
import jaeger_play
import libjaeger
import libjaeger.batch
import libjaeger.bots
import libjaeger.descent
from jaeger_cli.gen import main as jaeger_gen
from jaeger_play.launcher.command import main as jaeger_play_command
from libjaeger import Action, Direction
from tests.manual import FENCE, blocks_of, run_page

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
MODULES = [libjaeger, libjaeger.bots, libjaeger.batch, libjaeger.descent, jaeger_play, jaeger_gym]
LINK = re.compile(r"\]\(([^)\s]+)[^)]*\)|(?:src|href)=\"([^\"]+)\"")


def text_of(page):
    return page.read_text(encoding="utf-8")


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


@each_of([page for page in PAGES if "```python" in text_of(page)])
def test_the_code_runs_and_prints_what_the_page_says(page, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    run_page(str(page), text_of(page), request)


@pytest.mark.parametrize(
    ("name", "errands"), [("README.md", ["chest"]), ("docs/make-a-game.md", ["key", "gem"])]
)
def test_a_pages_game_has_only_its_own_things_and_scores_a_win(name, errands, request):
    text = text_of(ROOT / name).split("## Make puzzles")[0].split("## Test it")[0]
    game = run_page(name, text, request).new_game(7)
    assert (game.ghoulies, game.total_gold, game.score) == ({}, 0, 0)
    assert game.refusal(Action.LEAVE)
    for kind in errands:
        [goal] = (thing.cell for thing in game.things if thing.kind == kind)
        for cell in game.labyrinth.path(game.hedi.cell, goal)[1:]:
            [side] = (side for side in Direction if game.hedi.cell.neighbor(side) == cell)
            for action in Action.walk(game.hedi.facing, side), "answer 1", "kick":
                if action in game.legal_actions():
                    game.step(action)
    assert game.over
    assert game.score > 0


@each_of([ROOT / "README.md", ROOT / "docs/make-puzzles.md"])
def test_the_commands_run_and_print_what_the_page_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Image.radial_gradient("L").point(lambda shade: 255 * (shade > 170)).save("shape.png")
    blocks = "".join(body for _, body, _ in blocks_of(text_of(page)))
    commands = re.findall(r"(?m)^(?:\$ )?jaeger-gen (.*)\n((?:[┌│├└].*\n)*)", blocks)
    assert commands
    for line, shown in commands:
        result = CliRunner().invoke(jaeger_gen, shlex.split(line, comments=True))
        assert result.exit_code == 0, f"{line}\n{result.output}"
        assert result.stdout == shown or not shown


def test_the_manual_names_every_option_of_both_commands():
    manual = "".join(text_of(page) for page in PAGES if page.parent.name == "docs")
    named = {*re.findall(r"(?<![\w-])--?[a-z][\w-]*", manual), "--help", "--version"}
    params = [*jaeger_gen.params, *jaeger_play_command.params]
    options = [param for param in params if param.param_type_name == "option"]
    assert [option.opts for option in options if named.isdisjoint(option.opts)] == []


def test_every_picture_is_shown():
    manual = "".join(map(text_of, PAGES))
    pictures = (ROOT / "docs/images").iterdir()
    assert [file.name for file in pictures if f"images/{file.name}" not in manual] == []


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ +(.*)", FENCE.sub("", text_of(page)))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    name, _, anchor = unquote(link).partition("#")
    target = page.parent / name if name else page
    return target.exists() and (
        not anchor or target.suffix != ".md" or anchor in anchors_of(target)
    )


@each_of(PAGES)
def test_relative_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", text_of(page)))
    links = [inline or html for inline, html in LINK.findall(prose)]
    relative = [link for link in links if not re.match(r"\w+:", link)]
    assert [link for link in relative if not leads_somewhere(page, link)] == []


def public(thing):
    names = getattr(thing, "__all__", vars(thing))
    members = {name: getattr(thing, name) for name in names if not name.startswith("_")}
    return {name: member for name, member in members.items() if not inspect.ismodule(member)}


def members_of(kind):
    """Its own public members, and those that it inherits from classes of ours."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith(("libjaeger", "jaeger_"))]
    return {name: member for base in reversed(ours) for name, member in public(base).items()}


def test_the_reference_has_every_public_module():
    listed = re.findall(r"(?m)^::: (\S+)", text_of(ROOT / "docs/reference.md"))
    assert {module.__name__ for module in MODULES} <= {*listed}


def test_every_public_class_function_and_method_has_a_docstring():
    def undocumented(name, thing):
        thing = getattr(thing, "__func__", thing)
        if inspect.isclass(thing):
            for member, value in members_of(thing).items():
                yield from undocumented(f"{name}.{member}", value)
        if inspect.isclass(thing) or inspect.isfunction(thing) or isinstance(thing, property):
            text = thing.__doc__ or ""
            if not text or text.startswith(f"{name}("):  # A named tuple makes one up.
                yield name

    items = [item for module in MODULES for item in public(module).items()]
    assert [name for item in items for name in undocumented(*item)] == []


def test_the_rules_page_has_the_true_defaults():
    listed = re.findall(r"\| `(\w+)` \| (\w+) \|", text_of(ROOT / "docs/rules.md"))
    assert dict(listed) == {name: str(n) for name, n in attrs.asdict(libjaeger.Rules()).items()}


def test_each_rule_of_play_has_a_test_named_for_it():
    rules = re.findall(r"(?m)^\| ([THGM]\d) ", text_of(ROOT / "docs/rules.md"))
    tests = "".join(map(text_of, (ROOT / "tests/game").glob("test_*.py")))
    assert len(rules) == 23
    assert [rule for rule in rules if f"def test_{rule.lower()}_" not in tests] == []

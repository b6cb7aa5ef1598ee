"""The README and the manual: their code runs, their links lead somewhere, and no name is missing.

A page's `python` blocks run in order, as one program in an empty folder. An `output` block holds
what the block before it prints.
"""

import enum
import inspect
import re
import sys
import types
from pathlib import Path
from urllib.parse import unquote

import attrs
import pytest

import jaeger_gym
import jaeger_play
import libjaeger
import libjaeger.batch
import libjaeger.bots
import libjaeger.descent

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^( *)```(\w*)[^\n]*\n(.*?)^\1```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\(([^)\s]+)[^)]*\)|(?:src|href)=\"([^\"]+)\"")
NEEDS_GL = re.compile(r"rgb_array|Offscreen")


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks_of(page):
    """Each block's language, its text, and how many lines of the page come before that."""
    text = text_of(page)
    for fence in FENCE.finditer(text):
        body = re.sub(f"(?m)^{fence[1]}", "", fence[3])
        yield fence[2], body, text.count("\n", 0, fence.start(3))


def each_of(pages):
    return pytest.mark.parametrize("page", pages, ids=[page.name for page in pages])


@each_of([page for page in PAGES if "```python" in text_of(page)])
def test_the_code_runs_and_prints_what_the_page_says(page, tmp_path, monkeypatch, capsys, request):
    monkeypatch.chdir(tmp_path)
    program = types.ModuleType("manual_page")
    monkeypatch.setitem(sys.modules, program.__name__, program)  # So that its functions pickle.
    printed = None
    for language, body, line in blocks_of(page):
        if language == "python":
            if NEEDS_GL.search(body):
                request.getfixturevalue("gl")
            # Padded, so that a traceback gives the line of the page.
            exec(compile("\n" * line + body, str(page), "exec"), vars(program))
            printed = capsys.readouterr().out
        elif language == "output":
            assert printed == body, f"{page.name}, line {line}"
    assert printed is not None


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


def words_for(name, thing):
    """The name, and those of its members and parameters."""
    yield name
    if inspect.isclass(thing):
        for member in members_of(thing).items():
            yield from words_for(*member)
        made_by_users = thing is not libjaeger.Turn and not issubclass(thing, enum.Enum)
        if "__init__" in vars(thing) and made_by_users:
            words = inspect.signature(thing).parameters
            yield from (word for word in words if not hasattr(thing, f"_{word}"))
    elif inspect.isfunction(thing) or inspect.ismethod(thing):
        yield from (word for word in inspect.signature(thing).parameters if word != "self")


REFERENCE = {
    "reference.md": [libjaeger, libjaeger.bots, libjaeger.batch, jaeger_play],
    "descent.md": [libjaeger.descent],
}


def code_words_of(page):
    code = re.findall(r"`([^`]+)`", FENCE.sub("", text_of(ROOT / "docs" / page)))
    return set(re.findall(r"\w+", " ".join(code)))


@pytest.mark.parametrize(("page", "modules"), REFERENCE.items(), ids=REFERENCE)
def test_the_reference_has_every_public_name(page, modules):
    items = [item for module in modules for item in public(module).items()]
    wanted = {word for item in items for word in words_for(*item)}
    assert len(wanted) > 50
    assert wanted - code_words_of(page) == set()
    assert {*jaeger_gym.__all__} <= code_words_of("reference.md")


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

    modules = [jaeger_gym, *(module for modules in REFERENCE.values() for module in modules)]
    items = [item for module in modules for item in public(module).items()]
    assert [name for item in items for name in undocumented(*item)] == []


def test_the_gymnasium_page_has_every_option():
    page = text_of(ROOT / "docs/gymnasium.md")
    options = inspect.signature(jaeger_gym.JaegerEnv).parameters
    assert [option for option in options if f"`{option}`" not in page] == []


def test_the_rules_page_has_the_true_defaults():
    listed = re.findall(r"\| `(\w+)` \| (\w+) \|", text_of(ROOT / "docs/rules.md"))
    assert dict(listed) == {name: str(n) for name, n in attrs.asdict(libjaeger.Rules()).items()}


def test_each_rule_of_play_has_a_test_named_for_it():
    rules = re.findall(r"(?m)^\| ([THGM]\d) ", text_of(ROOT / "docs/rules.md"))
    tests = "".join(map(text_of, (ROOT / "tests/game").glob("test_*.py")))
    assert len(rules) == 23
    assert [rule for rule in rules if f"def test_{rule.lower()}_" not in tests] == []

"""The programs of the last release's manual and examples still run, or the changelog says why not.

They are taken from git, so this needs the project's history.
"""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import jaeger_play
from libjaeger.bots import check_mod
from tests.manual import run_page

ROOT = Path(__file__).parents[2]
RELEASE = "f055da8a51c81133ff4a4e6a6d7f1346a12de167"  # 0.2.0
# For each program that must change: the changelog's heading, and its step as old and new text.
# Where only what is printed has changed, the step is to stop comparing that.
EXCUSED = {
    "docs/bots.md": [("Tournaments rank by score", "```output\nrank", "```text\nrank")],
    "docs/descent.md": [("Descent has new rules", "```output\nDescent", "```text\nDescent")],
    "docs/gymnasium.md": [
        ("`Jaeger-v0` is gone", "Jaeger-v0", "Jaeger-Hunt-v0"),
        (
            "`Jaeger-v0` is gone",
            'jaeger_gym.VIEW_FIELDS, observation["view"][0]',
            "env.unwrapped.feature_names, observation",
        ),
        ("`Jaeger-v0` is gone", 'here["door"] and here["open_ahead"]', 'here["open_ahead_0"]'),
        ("`Jaeger-v0` is gone", "shape == (96,)", "shape == (114,)"),
        ("There is one limit on steps", "max_steps=1000, ", ""),
    ],
    "docs/reading.md": [("A maze is read as it is drawn", "(contest)", "(contest, exact=False)")],
}
# These run in full only with a terminal, many processes or PyTorch.
ONLY_IMPORTED = {"examples/terminal.py", "examples/tournament.py"}
NOT_RUN = {"examples/train_ppo.py"}


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=ROOT, encoding="utf-8")


try:
    FILES = git("ls-tree", "-r", "--name-only", RELEASE, "README.md", "docs", "examples").split()
except (OSError, subprocess.CalledProcessError):
    pytest.skip("needs git and the history: git fetch --unshallow", allow_module_level=True)

OLD = {name: git("show", f"{RELEASE}:{name}") for name in FILES if name.endswith((".md", ".py"))}


def upgraded(name):
    text = OLD[name]
    for heading, old, new in EXCUSED.get(name, ()):
        assert f"### {heading}\n" in (ROOT / "CHANGELOG.md").read_text("utf-8")
        assert old in text
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("name", [name for name, text in OLD.items() if "```python" in text])
def test_a_page_runs_and_prints_what_it_did(name, tmp_path, monkeypatch, request):
    monkeypatch.chdir(tmp_path)
    run_page(name, upgraded(name), request)


@pytest.mark.parametrize("name", sorted({n for n in OLD if n.startswith("examples/")} - NOT_RUN))
def test_an_example_runs(name, tmp_path, monkeypatch):
    def play(game, *, looks):  # In place of the window.
        check_mod(lambda seed: game.restart(), games=1, steps=100)

    if name == "examples/terminal.py" and sys.platform == "win32":
        pytest.skip("Windows' Python has no curses")
    monkeypatch.setattr(jaeger_play, "play", play)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "first_bot.py").write_text(upgraded("examples/first_bot.py"), "utf-8")
    path = tmp_path / Path(name).name
    path.write_text(upgraded(name), "utf-8")
    runpy.run_path(str(path), run_name="example" if name in ONLY_IMPORTED else "__main__")

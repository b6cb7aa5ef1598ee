"""--mod, --policy and --bot."""

import pytest
from click.testing import CliRunner
from PIL import Image

from jaeger_play.gameplay.pose import yaw_of
from jaeger_play.launcher import command
from libjaeger import (
    Action,
    Game,
    Gold,
    Policies,
    generate,
    load_game,
    save_game,
    save_labyrinth,
    wander,
)
from tests.examples.running import EXAMPLES
from tests.play.levels import Page, choose, commanded, saves, screen, tap, wait

FILES = {
    "bell.py": """
from libjaeger import Gauge, Mod
class Base(Mod):
    name = "bell"
class Bell(Base):
    title, actions, keys = "Bells", ("ring", "crack", "melt"), {"ring": "X", "crack": "W"}
    endings = {"melted": "It runs away"}
    def act(self, turn, action):
        if action == "ring":
            turn.memory["rung"] = turn.memory.get("rung", 0) + 1
            turn.emit("rang")
        if action == "crack":
            turn.memory["rung"] = 1 // 0
        if action == "melt":
            turn.end("melted")
    def words(self, turn, event):
        return "Dong." if getattr(event, "name", "") == "rang" else None
    def hud(self, turn):
        return [f"Rung {turn.memory.get('rung', 0)}", Gauge("Bronze", 1, 2)]
""",
    "mine.py": """
from libjaeger import Game, Mod, Rules, Thing, generate
class Mine(Mod):
    name, intro = "mine", "Blast the slimes."
    actions, keys = ("bomb",), {"bomb": "X"}
    def act(self, turn, action):
        if action == "bomb":
            turn.put(Thing(turn.hedi.cell, "bomb"))
def new_game(seed, level=None):
    rules = Rules(realtime=True, gold_percent=0, mushroom_percent=0, ghoulie_percent=0)
    return Game(level or generate(rows=4, cols=4, seed=seed), seed=seed, rules=rules, mods=[Mine()])
""",
    "lazy.py": "def lazy(situation):\n    return None",
    "spinner.py": "from libjaeger import Action\ndef spin(seen):\n    return Action.TURN_LEFT",
    "typo.py": "x = 1\nif x\n",
    "raises.py": "import json\n\njson.loads('?')",
    "dressed.py": """
import functools
def _idle(situation, move):
    return move
idle = functools.wraps(_idle)(lambda situation: _idle(situation, None))
""",
    "empty.py": "",
    "blind.py": "def blind():\n    return None",
    "needy.py": "from libjaeger import Mod\nclass Needy(Mod):\n    def __init__(self, n): ...",
    "maker.py": "def new_game(seed):\n    return seed",
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    (tmp_path / "code").mkdir()
    monkeypatch.chdir(tmp_path / "code")
    monkeypatch.syspath_prepend(".")  # So that what the files add to the path is undone.
    for name, source in FILES.items():
        (tmp_path / "code" / name).write_text(source)


def test_a_mod_has_its_words_keys_and_endings_and_only_an_escape_scores(home):
    app = commanded("--mod", "bell.py", "--seed", 3, "--size", "4x4")
    assert {"Bells", "Rung 0", "Bronze"} <= {*Page(app).words}
    tap(app, "X")
    wait(app, 0.5)
    assert all(words in Page(app) for words in ("Dong.", "Rung 1", "Q: crack"))
    assert not any(words in Page(app) for words in ("Gather", "X: ring"))
    tap(app, "H")
    assert "W is for “forward”, so “crack” is on Q." in Page(app)
    words = Page(app).words
    assert words[words.index("Melt") + 1] == "C"
    tap(app, "H", "C")
    wait(app, 2)
    assert ("It runs away" in Page(app), app.files.scores.rows) == (True, [])
    assert {"Rung 1", "Bronze: 1 of 2"} <= {*Page(app).words}
    choose(app, "This one again")
    app.live.pose.yaw = yaw_of(app.live.game.labyrinth.door)
    tap(app, "ENTER", "SPACE")
    assert [score.difficulty[:13] for score in app.files.scores.rows] == ["normal bell-1"]
    assert not saves(home)


def test_a_game_with_no_gold_or_ghoulies_shows_neither_and_replays_without_a_warning(capsys):
    crates = "--mod", EXAMPLES / "crates.py"
    app = commanded(*crates, "--record", "run.json")
    assert (Page(app).pictures, set(app.live.skin.looks) >= {"crate", "pad"}) == ([], True)
    tap(app, "RIGHT")
    app.close()
    app = commanded(*crates, "--replay", "run.json")
    wait(app, 3)
    assert (app.live.game.hedi.cell, "crate" in app.live.skin.looks) == ((3, 2), True)
    assert capsys.readouterr().err == ""


MINE = "--mod", "mine.py"


def test_a_game_has_its_intro_only_the_controls_that_it_uses_and_a_cue_for_what_is_underfoot():
    app = commanded(*MINE)
    assert ("Blast the slimes" in Page(app), "Here:" in Page(app)) == (True, False)
    tap(app, "X")
    wait(app, 0.2)
    assert ("Blast the slimes" in Page(app), "Here: bomb" in Page(app)) == (False, True)
    tap(app, "H")
    assert "Blast the slimes" in Page(app)
    assert not any(word in Page(app) for word in ("Throw", "bean", "mushroom"))


@pytest.mark.parametrize("mod", [(), MINE])
def test_a_level_is_played_under_the_games_own_rules_and_its_replay_gets_only_a_note(capsys, mod):
    save_labyrinth(generate(rows=3, cols=5, seed=1), "level.tmj", entities=[Gold((1, 1), 9)])
    app = commanded(*mod, "--from", "level.tmj")
    assert mod or "comes from level.tmj" in Page(app)
    tap(app, "ENTER")
    game = app.live.game
    assert (game.labyrinth.cols, game.total_gold, game.rules.gold_percent == 0) == (5, 9, bool(mod))
    tap(app, "ESCAPE")
    for _ in range(2):
        choose(app, "Restart")
    tap(app, "4")
    app.close()
    commanded(*mod, "--resume", "--record", "run.json").close()
    wait(commanded(*mod, "--replay", "run.json"), 3)
    [said] = capsys.readouterr().err.splitlines()
    assert said.startswith("Note: The recording says that a level file laid out this game")


def test_a_new_game_that_takes_no_level_is_told_how_to(capsys):
    save_labyrinth(generate(rows=5, cols=5, seed=1), "maze.txt")
    commanded("--mod", EXAMPLES / "chase.py", "--from", "maze.txt")
    assert "new_game(seed, level=None)" in capsys.readouterr().err


def test_a_picture_is_found_beside_the_mods_file(tmp_path):
    (tmp_path / "art.py").write_text(
        FILES["bell.py"] + "from jaeger_play import Look\nLOOKS = {'it': Look(picture='it.png')}"
    )
    said = CliRunner().invoke(command.main, ["--mod", "../art.py"]).stderr
    assert ("No such file in" in said, " or " in said.partition("No such file")[2]) == (True, True)
    Image.new("RGB", (4, 4), "red").save(tmp_path / "it.png")
    assert commanded("--mod", "../art.py").live.skin.looks["it"].picture


def test_a_mod_that_raises_loses_nothing_and_shows_its_line(monkeypatch):
    def run(app, _):
        try:
            tap(app, "X", "Q")
        finally:
            app.close()

    for name, stand_in in {"run": run, "quit_on_signals": id, "tune_collector": dict}.items():
        monkeypatch.setattr(command, name, stand_in)
    said = CliRunner().invoke(command.main, ["--mod", "bell.py"], catch_exceptions=False).stderr
    assert 'File "bell.py", line 13, in act' in said
    assert all(part in said for part in ("1 // 0", "ZeroDivisionError", "go on with --resume"))
    assert "libjaeger" not in said
    assert "Rung 1" in Page(commanded("--mod", "bell.py", "--resume"))


def test_a_policy_may_get_further_arguments_from_a_decorator():
    assert commanded("--policy", "dressed.py", "--seed", 2).live.game.policies.calm(None) is None


def test_a_game_with_its_own_policy_resumes_and_replays(capsys):
    app = commanded("--policy", "lazy.py", "--seed", 2, "--record", "run.json")
    start = dict(app.live.game.ghoulies)
    tap(app, "4")
    wait(app, 2)
    app.close()
    assert dict(app.live.game.ghoulies) == start
    assert (
        commanded("--policy", "lazy.py:lazy", "--resume").live.game.digest()
        == app.live.game.digest()
    )
    viewer = commanded("--policy", "lazy.py", "--replay", "run.json")
    wait(viewer, 4)
    assert (screen(viewer), capsys.readouterr().err) == ("HuntOver", "")


@pytest.mark.parametrize("how", ["--resume", "--replay"])
def test_a_bot_goes_on_from_a_saved_game_and_saves_nothing(home, how):
    game = Game.new(seed=1)
    game.step(Action.DROP_RED)
    save_game(game, "run.json")
    app = commanded("--bot", "spinner.py", how, "run.json", "--record", "more.json")
    wait(app, 1)
    app.close()
    assert load_game("more.json").history[:3] == (Action.DROP_RED, *[Action.TURN_LEFT] * 2)
    assert not list(home.iterdir())


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--mod nowhere.py", "there is no file nowhere.py"),
        ("--mod typo.py", 'File "typo.py", line 2'),
        ("--bot raises.py", 'File "raises.py", line 3'),
        ("--mod empty.py", "must give subclasses of Mod"),
        ("--mod bell.py:Gong", "has nothing named Gong"),
        ("--mod lazy.py:lazy", "must return a Game"),
        ("--mod maker.py", "must return a Game, not int"),
        ("--mod needy.py", "Needy in needy.py needs arguments"),
        ("--mod bell.py --mod bell.py", "bell"),
        ("--policy empty.py", "one Policies or one function"),
        ("--policy blind.py", "a function of one Situation"),
        ("--bot blind.py", "takes an Observation"),
        ("--bot needy.py:Needy", "Needy needs arguments"),
        ("--replay lazy.json", "name its file with --policy"),
        ("--mod bell.py --resume", "there is no saved game"),
        ("--resume", "needs its --mod again"),
        ("bell.py", "Python file with --mod"),
        ("--descent --size 4x4", "--descent has floors and rules of its own"),
    ],
)
def test_a_bad_file_is_named_before_any_window_opens(arguments, cause):
    save_game(Game.new(seed=1, policies=Policies(calm=lambda it: wander(it))), "lazy.json")
    result = CliRunner().invoke(command.main, arguments.split(), catch_exceptions=False)
    assert (result.exit_code != 0, cause in result.stderr) == (True, True), result.stderr

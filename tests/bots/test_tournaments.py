"""Tournaments, and finding the bot in a file."""

import sys
import textwrap

import pytest

from libjaeger import Action, ArgumentError, Game, Rules, verify_game
from libjaeger.bots import ReferenceBot, load_bot, play_out, tournament
from tests.game.mods.samples import doing


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])

    def write(name, source):
        path = tmp_path / f"{name}.py"
        path.write_text(textwrap.dedent(source), "utf-8")
        return path

    return write


def small(seed):
    return Game.new(seed=seed, rows=4, cols=4, rules=Rules(realtime=True))


def test_it_ranks_by_score_then_time_on_the_same_large_seeds(capsys):
    entrants = {
        "dawdler": lambda seen: Action.WAIT if seen.tick < 3 else Action.LEAVE,
        "coward": lambda seen: print("noise") or Action.LEAVE,
        "reference": ReferenceBot,
    }
    standings = tournament(entrants, seeds=2, new_game=small)
    assert [row.name for row in standings] == ["reference", "coward", "dawdler"]
    assert str(standings).splitlines()[2].split() == ["2", "coward", "0.00", "0", "100%", "0"]
    assert capsys.readouterr().err.endswith("\r6 of 6 games\n")
    [seeds] = {tuple(match.seed for match in row.matches) for row in standings}
    assert min(seeds) > 2**32
    for match in standings[0].matches:
        assert match.outcome == play_out(ReferenceBot(), small(match.seed))
        verify_game(match.game)


FAULTS = {
    "raises": ("1 / 0", "raised an exception", "ZeroDivisionError"),
    "asks": ("input()", "raised an exception", "EOFError"),
    "forgets": ("return", "raised an exception", "must answer with an Action, not None"),
    "invents": ("return 99", "answered with no action", "not 99"),
    "exits": ("raise SystemExit", "exited", "line 4, in bot"),
    "vanishes": ("import os; os._exit(0)", "exited", ""),
    "hangs": ("import time; time.sleep(99)", "took more than 2 seconds", "line 4 in bot"),
}


def test_a_faulty_bot_forfeits_with_its_game_and_traceback_kept(file):
    source = "\ndef bot(seen):\n    if seen.tick == 2:\n        {}\n    return 0"
    files = [file(name, source.format(fault[0])) for name, fault in FAULTS.items()]
    standings = tournament([*files, file("typo", "def (")], seeds=[7], time_limit=2, progress=False)
    matches = {row.name: row.matches[0] for row in standings}
    assert "SyntaxError" in matches.pop("typo").traceback
    for name, (_, cause, trace) in FAULTS.items():
        match = matches[name]
        assert (match.forfeit, match.seed, match.game.tick, match.outcome.score) == (cause, 7, 2, 0)
        assert trace in match.traceback
        assert f"{name} {cause} on seed 7" in str(standings)


def test_a_bot_has_no_game_to_edit_and_may_use_a_mods_actions(file):
    nosy = file(
        "nosy",
        """
        import gc
        from libjaeger import Game

        def bot(seen):
            assert not any(isinstance(thing, Game) for thing in gc.get_objects())
            return "go"
        """,
    )
    mods = [doing(lambda turn: turn.end("escaped"))]
    [row] = tournament([nosy], seeds=1, new_game=lambda seed: Game.new(seed=seed, mods=mods))
    assert (row.matches[0].forfeit, row.matches[0].game.history) == (None, ("go",))


def test_a_loaded_bot_can_enter_and_a_fault_in_a_mod_costs_one_game_only(file):
    entrants = {"ada": load_bot(file("ada", "def bot(seen): return 15")), "bob": lambda _: "go"}
    mods = [doing(lambda turn: 1 / 0)]
    ada, bob = tournament(entrants, seeds=1, new_game=lambda seed: Game.new(seed=seed, mods=mods))
    assert ada.matches[0].outcome.escaped
    assert bob.matches[0].forfeit == "met an error in the game itself"
    assert "from mod 'test', in act" in bob.matches[0].traceback


@pytest.mark.parametrize(
    ("entrants", "options", "message"),
    [
        ([], {}, "at least one entrant"),
        ("ada.py", {}, "must be a list"),
        (["missing.py"], {}, "there is no file missing.py"),
        ([7], {}, "expected FILE.py"),
        ([ReferenceBot], {"seeds": 0}, "seeds must be"),
        ([ReferenceBot], {"seeds": 2**60}, "put it in a list"),
        ([ReferenceBot], {"time_limit": 0}, "time_limit must be"),
    ],
)
def test_a_bad_order_is_refused_before_any_game(entrants, options, message):
    with pytest.raises(ArgumentError, match=message):
        tournament(entrants, **options)


@pytest.mark.parametrize(
    ("source", "name", "answer"),
    [
        ("def helper(): ...\ndef bot(seen): return 1", "", 1),
        ("from os import getcwd\ndef play(seen): return 2", "", 2),
        ("def helper(): ...\nclass Mine:\n    def __call__(self, seen): return 3", "", 3),
        ("def bot(seen): return 1\ndef other(seen): return 4", ":other", 4),
    ],
)
def test_the_bot_in_a_file_is_found(file, source, name, answer):
    assert load_bot(f"{file('random', source)}{name}")(None) == answer
    assert hasattr(sys.modules["random"], "choice")


@pytest.mark.parametrize(
    ("source", "name", "message"),
    [
        ("x = 1", "", "has no bot"),
        ("def a(seen): ...\ndef b(seen): ...", "", r"any of a, b; call it bot"),
        ("x = 1", ":y", "has nothing named y"),
        ("x = 1", ":x", "must be a callable"),
    ],
)
def test_a_file_with_no_clear_bot_is_refused(file, source, name, message):
    with pytest.raises(ArgumentError, match=message):
        load_bot(f"{file('ada', source)}{name}")

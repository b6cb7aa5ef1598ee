"""Tournaments, and finding the bot in a file."""

import contextlib
import os
import signal
import subprocess
import sys
import textwrap
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor

import pandas
import psutil
import pytest

from libjaeger import Action, ArgumentError, Ask, Game, Mod, Policies, Rules, verify_game
from libjaeger.bots import ReferenceBot, load_bot, play_out, tournament, tournaments
from tests.game.mods.samples import doing, mod


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path[:])

    def write(name, source):
        path = tmp_path / f"{name}.py"
        path.write_text(textwrap.dedent(source), "utf-8")
        return path

    return write


def test_it_ranks_by_score_on_the_same_large_seeds(capsys):
    def rich(seed):
        return Game.new(seed=seed, rows=4, cols=4, rules=Rules(realtime=True, gold_percent=50))

    entrants = {"coward": lambda seen: print("noise") or Action.LEAVE, "reference": ReferenceBot}
    standings = tournament(entrants, seeds=2, new_game=rich)
    assert [row.name for row in standings] == ["reference", "coward"]
    head, _, coward = map(str.split, str(standings).splitlines())
    assert head == ["rank", "bot", "score", "ticks", "refused", "escaped", "cut", "off", "forfeits"]
    assert coward == ["2", "coward", "0.00", "0", "0", "100%", "0", "0"]
    assert capsys.readouterr().err.endswith("\r4 of 4 games\n")
    [seeds] = {tuple(match.seed for match in row.matches) for row in standings}
    assert min(seeds) > 2**32
    for match in standings[0].matches:
        assert match.outcome == play_out(ReferenceBot(), rich(match.seed))
        verify_game(match.game)


class Claims(Mod):
    """Two actions end the game with a score, and the third scores on the way."""

    name = "claims"
    actions = "win", "lose", "gain"

    def act(self, turn, action):
        if action in self.actions:
            turn.memory["score"] = -3 if action == "lose" else 5
            if action != "gain":
                turn.end(action)
            return 1
        return None

    def scores(self, turn):
        return turn.memory.get("score", 0)


def ranks(tick_limit=None, **scripts):
    def bot(script):
        return lambda seen: script[seen.tick]

    standings = tournament(
        {name: bot(script) for name, script in scripts.items()},
        seeds=[1],
        new_game=lambda seed: Game.new(seed=seed, rows=3, cols=3, mods=[Claims()]),
        tick_limit=tick_limit,
    )
    return standings, [(row.rank, row.name, row.score) for row in standings]


def test_a_mods_score_ranks_and_speed_parts_only_those_who_scored():
    quit, wait = Action.LEAVE, Action.WAIT
    _, found = ranks(dawdler=[wait, quit], coward=[quit], slow=[wait, "win"], quick=["win"])
    assert found == [(1, "quick", 5), (2, "slow", 5), (3, "dawdler", 0), (3, "coward", 0)]


def test_a_forfeit_ranks_below_the_worst_game_that_was_played():
    _, found = ranks(crasher=["gain"], loser=["lose"])
    assert found == [(1, "loser", -3), (2, "crasher", -3)]


def test_the_standings_count_games_cut_off_and_go_into_pandas_and_jupyter():
    standings, _ = ranks(tick_limit=2, **{"stuck": [Action.EAT] * 2, "<b>": []})
    table = pandas.DataFrame(standings.rows()).set_index("bot")
    assert table.loc["stuck"].to_dict() == {
        "rank": 1, "score": 0, "ticks": 2, "refused": 2, "escaped": 0, "cut_off": 1, "forfeits": 0
    }  # fmt: skip
    games = pandas.DataFrame(standings.match_rows())
    assert games[["bot", "seed", "actions", "cut_off", "error"]].values.tolist() == [
        ["stuck", 1, 2, True, ""],
        ["<b>", 1, 0, False, "IndexError: list index out of range"],
    ]
    page = standings._repr_html_()
    assert "<td>&lt;b&gt;</td>" in page
    assert "<b>" not in page
    assert "raised an exception on seed 1: IndexError" in page


FAULTS = {
    "raises": ("1 / 0", "raised an exception", "ZeroDivisionError"),
    "asks": ("input()", "raised an exception", "EOFError"),
    "forgets": ("return", "raised an exception", "must answer with an Action, not None"),
    "invents": ("return 99", "answered with no action", "not 99"),
    "exits": ("raise SystemExit", "exited", "line 4, in bot"),
    "vanishes": ("import os; os._exit(0)", "exited", ""),
    "spins": ("while True: pass", "took more than 0.1 seconds", "line 4, in bot"),
    "sleeps": ("import time; time.sleep(999)", "kept the game waiting for 3 seconds", "line 4"),
}
if os.name == "posix":
    FAULTS["computes"] = ("sum(range(10**15))", "took more than 0.1 seconds", "")


def test_a_faulty_bot_forfeits_with_its_game_and_traceback_kept(file):
    source = "\ndef bot(seen):\n    if seen.tick == 2:\n        {}\n    print(seen.tick); return 0"
    files = [file(name, source.format(fault[0])) for name, fault in FAULTS.items()]
    standings = tournament([*files, file("typo", "def (")], seeds=[7], time_limit=0.1)
    matches = {row.name: row.matches[0] for row in standings}
    assert matches.pop("typo").error.startswith("SyntaxError: ")
    for name, (_, cause, trace) in FAULTS.items():
        match = matches[name]
        assert (match.forfeit, match.seed, match.game.tick, match.score) == (cause, 7, 2, 0)
        assert trace in match.traceback
        assert match.printed.startswith("0\n1\n")
        assert f"{name} {cause} on seed 7" in str(standings)
    assert "seed 7: ZeroDivisionError: division by zero" in str(standings)


def test_time_without_the_processor_is_not_charged():
    def kept_waiting(seen):
        time.sleep(0.6)
        return Action.LEAVE

    [row] = tournament([kept_waiting], seeds=1, time_limit=0.4)
    assert row.matches[0].forfeit is None


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs Linux")
def test_it_runs_no_more_games_at_once_than_it_has_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: {3})
    assert tournaments._pool()._max_workers == 1


def test_what_a_bot_prints_is_kept_within_a_limit_on_any_console(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")

    def chatty(seen):
        print("→ first", "x" * 100_000, sep="\n")
        print("← last", file=sys.stderr)
        return Action.LEAVE

    [match] = tournament([chatty], seeds=1)[0].matches
    assert match.forfeit is None
    assert match.printed.startswith("→ first\nxxx")
    assert match.printed.endswith("xxx\n← last\n")
    assert "bytes are left out" in match.printed
    assert len(match.printed) < 40_100


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_ends_the_bots_at_once(file, tmp_path, name):
    note = tmp_path / "pid"
    bot = file(
        "endless",
        f"""
        import os, pathlib, time

        def bot(seen):
            pathlib.Path({str(note)!r}).write_text(f"{{os.getpid()}}\\n")
            time.sleep(999)
        """,
    )
    program = (
        "import signal, sys; from libjaeger.bots import tournament; "
        "signal.signal(signal.SIGINT, signal.default_int_handler); "
        "tournament(sys.argv[1:], seeds=1, time_limit=999)"
    )
    with subprocess.Popen([sys.executable, "-c", program, bot], stderr=subprocess.DEVNULL) as host:
        while not (note.exists() and note.read_text().endswith("\n")):
            assert host.poll() is None
            time.sleep(0.05)
        player = psutil.Process(int(note.read_text()))
        host.send_signal(getattr(signal, name))
        host.wait(30)
    with contextlib.suppress(psutil.NoSuchProcess):
        deadline = time.monotonic() + 30
        while player.status() != psutil.STATUS_ZOMBIE:  # In a container, nobody may reap it.
            assert time.monotonic() < deadline
            time.sleep(0.05)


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


def test_bots_answer_asks_and_one_that_never_does_is_cut_off():
    def answered(turn, index):
        if index == 0:
            sys.exit()
        turn.end("paid")

    toll = mod(
        asks=lambda turn: Ask("Pay?", ["No", "Yes"]),
        answered=answered,
        scores=lambda turn: 7 if turn.ending else 0,
    )
    payer, mute, refuser = tournament(
        [lambda seen: seen.ask.answers[1], lambda seen: Action.WAIT, lambda seen: "answer 1"],
        seeds=1,
        new_game=lambda seed: Game.new(seed=seed, rules=Rules(realtime=True), mods=[toll]),
        tick_limit=20,
    )
    assert (payer.score, payer.matches[0].game.history) == (7, ("answer 2",))
    assert (mute.matches[0].cut_off, mute.matches[0].outcome.refused) == (True, 20)
    assert refuser.matches[0].error == "SystemExit"


def test_a_game_that_does_not_replay_costs_one_game_only():
    home = threading.get_ident()

    def fickle(situation):
        return situation.options[0] if threading.get_ident() == home else None

    standings = tournament(
        {"ada": lambda seen: Action.LEAVE, "bob": lambda seen: Action.WAIT},
        seeds=[1],
        new_game=lambda seed: Game.new(seed=seed, policies=Policies(calm=fickle)),
        tick_limit=20,
    )
    assert [row.matches[0].forfeit for row in standings] == [
        None,
        "met an error in the game itself",
    ]
    assert "ReplayError: the same actions gave another game" in str(standings)


def test_a_score_that_raises_and_a_lost_worker_cost_one_game_each():
    class Brittle(Claims):
        def scores(self, turn):
            return 10 // (5 - super().scores(turn))

    class Losing(ThreadPoolExecutor):
        lost = False

        def submit(self, *task):
            if self.lost:
                return super().submit(*task)
            self.lost, future = True, Future()
            future.set_exception(ConnectionError("the worker has gone"))
            return future

    with Losing(2) as executor:
        standings = tournament(
            {"lost": ReferenceBot, "winner": lambda seen: "win", "loser": lambda seen: "lose"},
            seeds=1,
            new_game=lambda seed: Game.new(seed=seed, mods=[Brittle()]),
            executor=executor,
        )
    assert [(row.name, row.score, row.matches[0].forfeit) for row in standings] == [
        ("loser", 1, None),
        ("lost", 0, "could not be run"),
        ("winner", 0, "met an error in the game itself"),
    ]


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

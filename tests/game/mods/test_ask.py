"""An `Ask`: what it allows, how it stops the clock, and that every tool follows it."""

import enum
import itertools
import json

import attrs
import pytest

from libjaeger import (
    Action,
    ArgumentError,
    Ask,
    Game,
    Happened,
    Mod,
    ModError,
    Reason,
    Rules,
    TickClock,
    Walked,
    load_game,
    verify_game,
)
from libjaeger.bots import ReferenceBot, check_mod, paced, play_out
from tests.game.interrupts import assert_every_interrupt_is_undone, everything
from tests.game.mods.samples import mod
from tests.game.scenario import play, scenario
from tests.saves.test_mods import VERSION_2, reloaded, saved

SHOP = """
    +---+-------+---+
    D >   :shop     |
    +---+-------+---+
"""
WARES = Ask("What will it be?", ["Rope", "Nothing"], title="Shop", kind="shop", cancel=1)


class Shop(Mod):
    """It opens when he walks in, and every 50 ticks."""

    name = "shop"
    actions = ("whistle",)

    def react(self, turn, event):
        if isinstance(event, Walked) and turn.at(event.cell, "shop"):
            turn.memory["open"] = True

    def asks(self, turn):
        due = turn.tick >= turn.memory.get("next", 50)
        return WARES if due or turn.memory.get("open") else None

    def answered(self, turn, index):
        if index == 0:
            turn.emit("bought")
        else:
            turn.memory.update(open=False, next=turn.tick + 50)


def in_the_shop(*others, **rules):
    game = scenario(SHOP, mods=[Shop(), *others], **rules)
    game.step(Action.FORWARD)
    return game


def test_its_answers_are_the_only_legal_actions_and_take_no_time():
    game = in_the_shop(mod(refuses=lambda turn, action: None if action == 1 else "No."))
    assert game.ask == game.observe().ask == WARES
    assert game.legal_actions() == WARES.answers == ("answer 1", "answer 2")
    assert game.actions == (*Action, "whistle")
    assert game.step("answer 1") == (Happened(tick=0, name="bought"),)
    game.step("answer 2")
    assert (game.ask, game.tick, game.history[1:]) == (None, 0, ("answer 1", "answer 2"))


@pytest.mark.parametrize("realtime", [False, True])
def test_all_else_is_refused_and_lets_no_tick_pass(realtime):
    game = in_the_shop(realtime=realtime)
    before = game.digest()
    events = play(game, Action.WAIT, Action.BACKWARD, "whistle", "answer 3")
    assert [event.reason for event in events] == [*[Reason.UNANSWERED] * 3, Reason.NOT_OFFERED]
    assert (game.digest(), game.ticks_owed) == (before, 0)
    with pytest.raises(ArgumentError, match="or 'answer 1', or 'answer 2', not 'answer 0'"):
        game.step("answer 0")


@pytest.mark.parametrize("mods", [[], [Shop()]])
def test_an_answer_to_nothing_is_refused_like_any_action(mods):
    game = scenario(SHOP, mods=mods)
    assert (game.step("answer 1")[0].reason, game.tick) == (Reason.NOT_OFFERED, 1)
    assert reloaded(game, mods=mods).history == ("answer 1",)


def test_it_cuts_an_action_short():
    game = scenario(SHOP, mods=[Shop()], turn_ticks=40)
    play(game, Action.TURN_LEFT, Action.TURN_LEFT)
    assert (game.tick, game.ask) == (50, WARES)


def test_the_first_mod_that_asks_is_answered_and_the_others_hear_of_it():
    heard = []
    sign = mod(
        asks=lambda turn: Ask("Keep out", ["OK"]) if turn.hedi.cell.col else None,
        answered=lambda turn, index: turn.end("warned"),
        react=lambda turn, event: heard.append(getattr(event, "name", None)),
    )
    game = in_the_shop(sign)
    play(game, "answer 1", "answer 2")
    assert (game.ask.text, "bought" in heard) == ("Keep out", True)
    game.step("answer 1")
    assert (game.ending, game.ask, game.legal_actions()) == ("warned", None, ())


def test_copies_saves_and_replays_follow_it():
    game = in_the_shop()
    assert json.loads(saved(game))["version"] == 2
    game.step("answer 1")
    assert json.loads(saved(game))["version"] == 3
    for twin in game.copy(), reloaded(game, mods=[Shop()]):
        assert everything(twin) == everything(game) and twin.ask == WARES
        twin.step("answer 2")
        verify_game(twin, game)
    assert game.ask == WARES
    assert check_mod(Shop(), games=1, steps=90).answers > 2


def test_an_interrupted_answer_is_undone():
    assert "bought" in assert_every_interrupt_is_undone(in_the_shop(), ["answer 1"], stride=7)


def test_the_clock_stands_still():
    game = scenario(SHOP, mods=[Shop()], realtime=True)
    clock = TickClock(game)
    for seconds, tick in (2.6, 50), (60, 50), (None, 52), (1, 72):
        game.step("answer 2") if seconds is None else clock.advance(seconds)
        while clock.due:
            game.step(Action.WAIT)
        assert game.tick == tick


def test_a_paced_bot_meets_the_same_game_and_waits_for_no_ask():
    plain, timed = (
        Game.new(seed=1, rows=4, cols=4, rules=Rules(realtime=realtime), mods=[Shop()])
        for realtime in (False, True)
    )
    assert play_out(ReferenceBot(), plain).gold == plain.total_gold and plain.over
    for action in itertools.islice(paced(ReferenceBot(), timed), 9999):
        assert timed.refusal(action) is None
        timed.step(action)
    assert (timed.tick, timed.hedi, timed.ghoulies) == (plain.tick, plain.hedi, plain.ghoulies)
    assert "answer 2" in timed.history and "answer 1" not in timed.history


def test_the_reference_bot_tries_each_option_if_it_cannot_cancel():
    bot, seen = ReferenceBot(), in_the_shop().observe()
    seen = seen._replace(ask=attrs.evolve(WARES, cancel=None))
    assert [bot(seen), bot(seen)] == ["answer 1", "answer 2"]


def test_a_bot_that_never_answers_still_meets_the_limit():
    outcome = play_out(lambda _: Action.WAIT, in_the_shop(), tick_limit=30)
    assert (outcome.ticks, outcome.actions) == (0, 30)


def test_an_action_of_a_mods_own_may_be_named_like_an_answer_unless_a_mod_asks():
    own = mod(actions=("answer 1",), act=lambda turn, action: 7)
    game = scenario(SHOP, mods=[own])
    assert (game.step("answer 1"), game.tick) == ((), 7)
    assert json.loads(saved(game))["version"] == 2
    with pytest.raises(ModError, match="'answer 1' answers an Ask"):
        scenario(SHOP, mods=[own, Shop()])


def test_a_mods_mistakes_are_named():
    with pytest.raises(ModError, match="in asks: its answer, if not None, must be an Ask, not 'We"):
        scenario(SHOP, mods=[mod(asks=lambda turn: "Well?")]).observe()
    with pytest.raises(ModError, match="'test' asks, but has no hook answered"):
        scenario(SHOP, mods=[mod(asks=lambda turn: WARES)]).step("answer 1")


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"options": []}, "1 to 32 options, not 0"),
        ({"options": ["a"] * 33}, "1 to 32 options, not 33"),
        ({"options": "OK"}, "a list of strs"),
        ({"options": {"a", "b"}}, "a list of strs"),
        ({"options": ["a", 2]}, "an option must be a str"),
        ({"options": ["a", ""]}, "an option must have 1 to 200"),
        ({"text": "a" * 10_001}, "0 to 10,000 characters, not 10,001"),
        ({"text": "\x1b[2J"}, r"may not hold the character '\\x1b'"),
        ({"title": None}, "title must be a str"),
        ({"kind": ""}, "kind must be"),
        ({"cancel": 2}, "cancel must be a whole number from 0 to 1"),
    ],
)
def test_a_wrong_ask_is_refused_as_it_is_made(wrong, message):
    with pytest.raises(ArgumentError, match=message):
        attrs.evolve(WARES, **wrong)


def test_its_text_may_be_as_people_write_it():
    text = "«\xa0Ça va\xa0?\xa0»\n\t猫 🐈"
    assert Ask(text, {"Oui": 1, "Non": 2}) == Ask(text, ("Oui", "Non"))


def test_a_stored_file_of_version_3_loads_with_its_ask_open_and_replays():
    game = load_game(VERSION_2.with_name("saved-v3.json"), mods=[Shop()])
    assert (game.ask, game.history[50:53]) == (WARES, ("answer 1", "answer 2", "whistle"))
    verify_game(game)


def test_a_member_of_a_str_enum_counts_as_its_value():
    word = enum.Enum("Word", {"WHISTLE": "whistle"}, type=str).WHISTLE
    assert Ask(word, [word], title=word) == Ask("whistle", ["whistle"], title="whistle")
    game = Game.new(seed=1, mods=[Shop()])
    game.step(word)
    assert game.history == ("whistle",)

"""When each hook is called, and what its answer does."""

import attrs
import pytest

from libjaeger import (
    Action,
    ArgumentError,
    Direction,
    EncounterBegan,
    Ended,
    Escaped,
    Game,
    GameOverError,
    Gauge,
    GoldStolen,
    GoldTaken,
    Happened,
    Level,
    LevelEntered,
    ModError,
    Reason,
    Refused,
    Rules,
    Thing,
    Turned,
    Walked,
    generate,
)
from libjaeger.bots import ReferenceBot, play_out, run_bot
from tests.game.mods.samples import Chaos, doing, mod
from tests.game.randomness import random_actions
from tests.game.scenario import kinds, only, play, scenario, wait

CORRIDOR = """
    +---+--------+-------+---+
    D >   3 :key   :trap     |
    +---+--------+-------+---+
"""
FACING_A_CAT = """
    +---+-----+---+
    D >   RGB     |
    +---+-----+---+
"""


def gate(turn, cell, side):
    return (cell, side) == ((0, 0), Direction.EAST)


def test_a_mod_that_does_nothing_changes_no_event():
    idle = mod(start=lambda turn: turn.rng.below(9), tick=lambda turn: None)
    plain, modded, actions = Game.new(seed=3), Game.new(seed=3, mods=[idle]), random_actions(400)
    assert play(plain, *actions) == play(modded, *actions)
    assert plain.digest() != modded.digest()


def test_each_mod_starts_on_a_stream_of_its_own():
    def draw(turn):
        turn.memory["drawn"] = turn.rng.below(10**9)

    one, other = mod("one", start=draw), mod("other", start=draw)
    alone, both = (Game.new(seed=1, mods=mods) for mods in ([one], [other, one]))
    assert alone.memory("one") == both.memory("one") != both.memory("other")
    assert alone.memory("one") != Game.new(seed=2, mods=[one]).memory("one")


def test_the_order_of_a_step():
    log = []

    def logging(name):
        def react(turn, event):
            log.append(f"{name} hears {getattr(event, 'name', type(event).__name__)}")
            turn.emit("echo")

        def tick(turn):
            log.append(f"{name} ticks {turn.tick}")
            if name == "a":
                turn.emit("tock")

        return mod(name, act=lambda *_: log.append(f"{name} acts"), react=react, tick=tick)

    scenario(CORRIDOR, walk_ticks=1, mods=[logging("a"), logging("b")]).step(Action.FORWARD)
    assert log == [
        *("a acts", "b acts", "a hears Walked", "b hears Walked"),
        *("a hears GoldTaken", "b hears GoldTaken", "a ticks 1", "b ticks 1"),
        *("a hears tock", "b hears tock"),
    ]


def test_a_mods_action_is_stepped_by_name_and_the_first_answer_wins():
    slow = mod("slow", actions=("pull",), act=lambda turn, action: 7 if action == "pull" else None)
    hasty = mod("hasty", actions=("push", "pull"), act=lambda *_: 0)
    game = scenario(CORRIDOR, mods=[slow, hasty])
    assert game.legal_actions()[-3:] == (Action.LEAVE, "pull", "push")
    assert play(game, "pull", "push", Action.FORWARD) == []
    assert (game.tick, game.hedi.cell) == (7, (0, 0))
    assert game.history == ("pull", "push", Action.FORWARD)
    with pytest.raises(ArgumentError, match="or 'pull', or 'push', not 'shove'"):
        game.step("shove")


def test_a_bot_may_return_a_mods_action_and_is_paced_by_its_length():
    slow = mod(actions=("pull",), act=lambda turn, action: 7 if action == "pull" else None)
    game = scenario(CORRIDOR, realtime=True, mods=[slow])
    assert play_out(lambda _: "pull", game, tick_limit=8).actions == 2
    assert game.history == ("pull", *[Action.WAIT] * 7) * 2


def test_a_bot_whose_actions_take_no_time_still_meets_the_limit():
    outcome = run_bot(lambda _: "go", seed=1, mods=[doing(lambda turn: None)], tick_limit=50)
    assert (outcome.actions, outcome.ticks, outcome.ending) == (50, 0, None)


def test_an_endless_action_of_a_mod_is_refused_and_undone():
    def act(turn, action):
        turn.memory["tried"] = True
        return 10**9

    game = scenario(CORRIDOR, mods=[mod(act=act)])
    with pytest.raises(ArgumentError, match="limit for one action"):
        game.step(Action.WAIT)
    assert game.memory("test") == {}


def test_the_rules_look_again_after_a_mod_has_changed_things():
    def act(turn, action):
        turn.move(turn.hedi, (0, 3))

    events = scenario(CORRIDOR, mods=[mod(act=act)]).step(Action.FORWARD)
    assert events[-1] == Refused(tick=0, action=Action.FORWARD, reason=Reason.WALL)


def test_a_shut_side_stops_feet_sight_and_encounters_in_that_direction_only():
    game = scenario(FACING_A_CAT, mods=[mod(shuts=gate)])
    assert not game.is_open((0, 0), Direction.EAST) and game.is_open((0, 1), Direction.WEST)
    assert game.refusal(Action.FORWARD) is Reason.SHUT and len(game.observe().view) == 1
    assert kinds(play(game, Action.FORWARD, Action.WAIT)) == [Refused]


def test_he_sees_what_stands_just_beyond_a_shut_side_and_nothing_further():
    def gate_before_the_key(turn, cell, side):
        return bool(turn.at(cell.neighbor(side), "key"))

    def shows(turn, thing):
        return "big " + thing.kind, 1

    game = scenario(CORRIDOR, mods=[mod(shuts=gate_before_the_key, shows=shows)])
    seen = game.observe()
    assert (len(seen.view), seen.shut, seen.obstacles) == (1, True, (("big key", 1),))
    game.step(Action.TURN_LEFT)
    assert (game.observe().shut, game.observe().obstacles) == (False, ())


def test_an_obstacle_beyond_his_light_is_not_seen():
    def seen(reach):
        trap = mod(shuts=lambda turn, cell, side: turn.at(cell.neighbor(side), "trap"))
        return scenario(CORRIDOR, flashlight_range=reach, mods=[trap]).observe().obstacles

    assert (seen(1), seen(2)) == ((), (("trap", None),))


def test_an_action_that_one_mod_leaves_out_does_not_exist():
    seen = []
    walker, other = mod("walker", actions=("jump",), act=lambda _, it: seen.append(it)), mod()
    walker.classic_actions = Action.LEAVE, Action.FORWARD, Action.BACKWARD, Action.EAT
    other.classic_actions = set(Action) - {Action.LEAVE}
    game = scenario(CORRIDOR, mods=[walker, other])
    assert game.actions == (Action.WAIT, Action.FORWARD, Action.BACKWARD, Action.EAT, "jump")
    assert game.legal_actions() == (Action.WAIT, Action.FORWARD, "jump")
    assert game.step(Action.LEAVE)[0].reason is Reason.NOT_IN_GAME
    assert (game.over, game.tick, seen) == (False, 1, [])
    assert scenario(CORRIDOR).actions == tuple(Action)


def test_under_one_tick_to_an_action_a_monster_moves_once_for_each_move():
    rules = Rules(walk_ticks=1, turn_ticks=1, throw_ticks=1, ghoulie_ticks=1)
    game = Game.new(seed=1, rules=rules, mods=[mod(tick=lambda turn: turn.emit("growl"))])
    assert [len(only(Happened, game.step(action))) for action in random_actions(99)] == [1] * 99


@pytest.mark.parametrize("seed", range(3))
def test_the_legal_actions_are_those_with_no_refusal(seed):
    lenient = mod("lenient", refuses=lambda turn, action: "" if turn.tick % 2 else None)
    strict = mod("strict", refuses=lambda turn, action: "No." if action in (1, 7, "tidy") else None)
    strict.classic_actions = set(Action) - {Action.DROP_BLUE}
    game = Game.new(seed=seed, rows=4, cols=4, mods=[lenient, strict, Chaos()])
    for action in random_actions(150):
        assert game.legal_actions() == tuple(it for it in game.actions if not game.refusal(it))
        game.step(action)


def test_a_refusal_has_the_mods_words_and_act_never_sees_it():
    seen = []
    strict = mod(refuses=lambda *_: "No.", act=lambda turn, action: seen.append(action), shuts=gate)
    game = scenario(CORRIDOR, mods=[strict])
    events = play(game, Action.LEAVE, Action.FORWARD, Action.BACKWARD)
    assert [(event.reason, game.describe(event)) for event in events] == [
        (Reason.FORBIDDEN, "No."),
        (Reason.SHUT, "No."),
        (Reason.WALL, None),
    ]
    assert (seen, game.legal_actions(), game.tick) == ([], (), 3)


@pytest.mark.parametrize(("answer", "taken"), [(0, 0), (7, 7), (99, 20), (None, 1)])
def test_a_mod_says_what_is_stolen_up_to_the_purse(answer, taken):
    game = scenario(FACING_A_CAT, purse=20, max_theft=1, mods=[mod(steals=lambda *_: answer)])
    [theft] = only(GoldStolen, wait(game, 81))
    assert (theft.pieces, game.hedi.gold, game.total_gold) == (taken, 20 - taken, 20)


def test_a_bot_sees_what_the_mods_show_and_tell():
    def hide(turn, thing):
        return None if thing.kind == "trap" else (thing.kind, thing.data)

    def disguise(turn, thing):
        return "glint", 1

    assert [s.things for s in scenario(CORRIDOR).observe().view[1:3]] == [
        (("key", None),),
        (("trap", None),),
    ]
    one = mod("one", shows=hide, senses=lambda turn: {"keys": 1})
    other = mod("other", shows=disguise, senses=lambda turn: {"keys": 2, "hum": Direction.EAST})
    game = scenario(CORRIDOR, mods=[one, other])
    assert [sight.things for sight in game.observe().view] == [(), (("glint", 1),), (), ()]
    assert dict(game.observe().senses) == {"keys": 1, "hum": Direction.EAST}
    assert game.as_seen(Thing((0, 2), "trap")) is None


def test_a_mod_words_events_and_fills_the_hud():
    def words(turn, event):
        return "Clink." if isinstance(event, GoldTaken) else None

    one = mod("one", words=words, hud=lambda turn: f"Gold {turn.hedi.gold}")
    game = scenario(CORRIDOR, mods=[one, mod("other", hud=lambda turn: [Gauge("Air", -3, 9)])])
    assert [game.describe(event) for event in game.step(Action.FORWARD)] == [None, "Clink."]
    assert game.hud() == ("Gold 3", Gauge("Air", 0, 9))
    assert game.hud(one) == ("Gold 3",)
    with pytest.raises(ArgumentError, match="one of this game's mods"):
        game.hud("one")


def test_the_first_ending_stands_cuts_the_walk_short_and_scores_nothing():
    def ending(word):
        return mod(word, tick=lambda turn: turn.tick == 2 and (turn.end(word), turn.end("later")))

    game = scenario(CORRIDOR, mods=[ending("dead"), ending("won")])
    outcome = play_out(lambda _: Action.FORWARD, game)
    assert (game.over, game.ending, game.tick) == (True, "dead", 2)
    assert (outcome.ending, outcome.escaped, outcome.gold, outcome.score) == ("dead", False, 3, 0)
    assert game.restart().step(Action.FORWARD)[-1] == Ended(tick=2, ending="dead")
    with pytest.raises(GameOverError):
        game.step(Action.WAIT)


def test_an_ending_in_act_keeps_the_rules_from_acting():
    game = scenario(CORRIDOR, mods=[mod(act=lambda turn, action: turn.end("escaped"))])
    assert game.ending is None
    assert game.step(Action.FORWARD) == (Escaped(tick=0, gold=0),)
    assert game.ending == "escaped"


def test_new_rules_hold_from_then_on_and_restart_has_the_old():
    game = scenario(CORRIDOR, mods=[doing(lambda turn: turn.change_rules(walk_ticks=2))])
    before = game.rules
    play(game, "go", Action.FORWARD)
    assert (game.tick, game.rules) == (2, attrs.evolve(before, walk_ticks=2))
    assert game.restart().rules == before


@pytest.mark.parametrize(("deadline", "theft"), [(5, 5), (200, 200), (-7, 2)])
def test_a_deadline_can_be_moved_but_not_into_the_past(deadline, theft):
    def react(turn, event):
        if isinstance(event, EncounterBegan):
            turn.set_deadline(deadline)

    game = scenario(FACING_A_CAT, mods=[mod(react=react)])
    assert only(GoldStolen, wait(game, 200))[0].tick == theft


def test_an_event_of_ones_own():
    game = scenario(CORRIDOR, mods=[doing(lambda turn: turn.emit("ring", (1, "a")))])
    assert game.step("go") == (Happened(tick=0, name="ring", data=(1, "a")),)


@pytest.mark.parametrize("seed", range(6))
def test_the_reference_bot_takes_a_shut_side_for_a_wall(seed):
    def shuts(turn, cell, side):
        return (cell.row + 2 * cell.col + side.value + seed) % 5 == 0  # Most are one-way.

    game = Game.new(
        seed=seed, rows=5, cols=5, rules=Rules(ghoulie_percent=0), mods=[mod(shuts=shuts)]
    )
    bot = ReferenceBot()
    events = [e for _ in range(500) if not game.over for e in game.step(bot(game.observe()))]
    assert only(Refused, events) == [] and (only(Walked, events) or game.over)


@pytest.mark.parametrize("seed", range(4))
def test_the_reference_bot_keeps_to_the_wall_in_a_game_without_beans(seed):
    beanless = mod()
    beanless.classic_actions = {action for action in Action if "DROP" not in action.name}
    game = Game(generate(rows=5, cols=5, seed=seed, loop_percent=0), seed=seed, mods=[beanless])
    outcome = play_out(ReferenceBot(), game)
    assert (outcome.visited, outcome.score, outcome.refused) == (25, game.total_gold, 4)


def test_reacts_to_spares_a_mod_all_other_events():
    heard = []
    choosy = mod(react=lambda turn, event: heard.append((turn.tick, event)))
    choosy.reacts_to = Walked, EncounterBegan, GoldStolen
    events = play(Game.new(seed=3, mods=[choosy]), *random_actions(600))
    wanted = [event for event in events if isinstance(event, choosy.reacts_to)]
    assert heard == [(event.tick, event) for event in wanted]
    assert {*kinds(wanted)} == {*choosy.reacts_to}


def test_an_alarm_spares_a_mod_the_ticks_before_it():
    def tick(turn):
        turn.emit("rang")
        turn.memory["due"] = turn.tick + 7

    def react(turn, event):
        turn.memory["due"] = turn.tick + 2

    sleepy = mod(tick=tick, react=react)
    sleepy.alarm, sleepy.reacts_to = "due", (GoldStolen,)
    game = scenario(FACING_A_CAT, mods=[sleepy], throw_ticks=5, encounter_ticks=16)
    events = play(game, Action.WAIT, *[Action.THROW_BLUE] * 5)
    assert [event.tick for event in only(GoldStolen, events)] == [17]
    assert [event.tick for event in only(Happened, events)] == [1, 8, 15, 19, 26]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("alarm", 3),
        ("reacts_to", Walked),
        ("reacts_to", (int,)),
        ("classic_actions", Action.EAT),
        ("classic_actions", ["jump"]),
    ],
)
def test_a_wrong_attribute_is_refused(name, value):
    wrong = mod()
    setattr(wrong, name, value)
    with pytest.raises(ModError, match=f"its {name} must be"):
        Game.new(seed=1, mods=[wrong])


def test_no_mod_can_stop_the_real_time_clock():
    game = scenario(CORRIDOR, realtime=True, mods=[mod(act=lambda *_: 0)])
    play(game, Action.WAIT, Action.FORWARD, Action.WAIT)
    assert game.tick == 2


def test_events_of_a_level_that_has_been_left_reach_no_later_mod():
    below, heard = Level(generate(rows=2, cols=2, seed=1), (Thing((0, 0), "rug"),)), []

    def stairs(turn, event):
        if isinstance(event, Walked):
            turn.enter(below)

    listener = mod("listener", react=lambda turn, event: heard.append(event))
    game = scenario(CORRIDOR, mods=[mod(react=stairs), listener])
    assert kinds(game.step(Action.FORWARD)) == [Walked, GoldTaken, LevelEntered]
    assert (heard, game.things) == ([], Game(below, seed=1).things)
    assert kinds(play(game, Action.TURN_LEFT)) == kinds(heard) == [Turned]


def test_a_mods_own_events_follow_it_into_the_next_level():
    def descend(turn):
        turn.emit("fell")
        turn.remove(turn.things[0])
        turn.enter(generate(rows=2, cols=2, seed=1))

    heard = []
    listener = mod("listener", react=lambda turn, event: heard.append(event))
    scenario(CORRIDOR, mods=[doing(descend), listener]).step("go")
    assert kinds(heard) == [Happened, LevelEntered]


def test_entering_a_level_answers_for_the_action():
    def act(turn, action):
        turn.enter(generate(rows=2, cols=2, seed=1))

    assert kinds(scenario(CORRIDOR, mods=[mod(act=act)]).step(Action.LEAVE)) == [LevelEntered]

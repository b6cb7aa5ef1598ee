"""The reference bot, and running any bot."""

import pickle

import pytest

from libjaeger import Action, ArgumentError, Color, Game, Mod, Rules, generate
from libjaeger.bots import ReferenceBot, play_out, run_bot
from tests.game.scenario import scenario

HARSH = Rules(encounter_ticks=15, ghoulie_percent=20)


def perfect(outcome):
    everywhere = outcome.visited == outcome.cells
    return outcome.escaped and everywhere and outcome.score == outcome.total_gold


@pytest.mark.parametrize("loop_percent", [0, 10, 100])
@pytest.mark.parametrize(("rows", "cols"), [(1, 2), (5, 1), (2, 2), (4, 7), (12, 16)])
def test_it_visits_every_cell_and_leaves_with_all_the_gold(rows, cols, loop_percent):
    for seed in range(8):
        labyrinth = generate(rows=rows, cols=cols, seed=seed, loop_percent=loop_percent)
        outcome = play_out(ReferenceBot(), Game(labyrinth, seed=seed))
        assert perfect(outcome), outcome
        assert outcome.thefts == 0


def test_an_open_hall_does_not_confuse_its_trail():
    game = scenario("""
        +---+---+-D-+---+
        | 1   2       3 |
        +   +   +   +   +
        | 4   5   6   7 |
        +   +   +   +   +
        | 8   9   1   2 |
        +   +   +   +   +
        | 3   4   5   6 |
        +---+---+---+---+
    """)
    assert perfect(play_out(ReferenceBot(), game))
    colors = {cell: bean.color for cell, bean in game.jellybeans.items()}
    assert colors.pop(game.labyrinth.entrance) is Color.RED
    assert list(colors.values()) == [Color.GREEN] * 15


def test_put_down_far_from_the_door_it_still_finds_everything_and_the_way_out():
    game = scenario("""
        +---+-----+---+
        D     1     2 |
        +   +-----+   +
        | 3   4 ^     |
        +---+-----+---+
    """)
    assert perfect(play_out(ReferenceBot(), game))


def test_when_robbed_it_searches_again_for_the_loot():
    once, again = (
        [run_bot(ReferenceBot(searches=n), seed=s, rows=6, cols=6, rules=HARSH) for s in range(20)]
        for n in (1, 5)
    )
    assert all(outcome.escaped for outcome in once)
    assert any(outcome.gold < outcome.total_gold for outcome in once)
    assert all(map(perfect, again))


def test_robbed_without_end_it_gives_up_and_leaves():
    # Hedi is never left the time for a throw, and the Ghoulies are never sated for long.
    rules = Rules(
        walk_ticks=90, turn_ticks=90, throw_ticks=1, encounter_ticks=3, ghoulie_percent=50
    )
    outcome = run_bot(ReferenceBot(), seed=1, rows=3, cols=3, rules=rules)
    assert outcome.escaped
    assert outcome.thefts > 20


def test_in_realtime_the_runner_gives_it_the_very_same_game():
    turns, realtime = (Game.new(seed=3, rules=Rules(realtime=flag)) for flag in (False, True))
    first, second = (play_out(ReferenceBot(), game) for game in (turns, realtime))
    assert perfect(second)
    assert (first.ticks, first.actions, turns.entities) == (
        second.ticks,
        second.actions,
        realtime.entities,
    )


@pytest.mark.parametrize("waits", [0, 1, 20])
def test_in_realtime_it_copes_with_any_pace(waits):
    game, bot = Game.new(seed=3, rows=6, cols=6, rules=Rules(realtime=True)), ReferenceBot()
    for _ in range(2000):
        game.step(bot(game.observe()))
        if game.over:
            break
        for _ in range(waits):
            game.step(Action.WAIT)
    assert game.over
    assert not game.gold


def test_one_bot_can_play_game_after_game_and_be_pickled_in_the_middle_of_one():
    bot, game = ReferenceBot(), Game.new(seed=2)
    fresh = run_bot(bot, seed=2)
    assert not run_bot(bot, seed=1, tick_limit=500).escaped
    play_out(bot, game, tick_limit=1000)
    assert play_out(pickle.loads(pickle.dumps(bot)), game).digest == fresh.digest


@pytest.mark.parametrize("realtime", [False, True])
@pytest.mark.parametrize("action", [Action.WAIT, Action.TURN_LEFT, Action.EAT, 7])
def test_the_tick_limit_stops_a_bot_that_never_leaves(action, realtime):
    outcome = run_bot(lambda seen: action, seed=1, rules=Rules(realtime=realtime), tick_limit=50)
    assert not outcome.escaped
    assert 50 <= outcome.ticks < 55


@pytest.mark.parametrize(
    ("side", "rules", "limit"),
    [(5, {}, 100_000), (30, {}, 180_000), (30, {"walk_ticks": 16}, 360_000)],
)
def test_the_default_limit_grows_with_the_labyrinth(side, rules, limit):
    class Slow(Mod):
        name, actions = "slow", ("go",)

        def act(self, turn, action):
            return 10_000

    rules = Rules(ghoulie_percent=0, **rules)
    outcome = run_bot(lambda seen: "go", seed=1, rows=side, cols=side, rules=rules, mods=[Slow()])
    assert (outcome.ticks, outcome.ending) == (limit, None)


def test_each_level_adds_to_the_default_limit_but_not_for_ever():
    class Endless(Mod):
        name, actions = "endless", ("go",)

        def act(self, turn, action):
            turn.enter(turn.labyrinth, seed=1)
            return 1000

    rules = Rules(ghoulie_percent=0)
    outcome = run_bot(lambda seen: "go", seed=1, rows=2, cols=5, rules=rules, mods=[Endless()])
    assert outcome.ticks == 100 * 10 * 200


@pytest.mark.parametrize("realtime", [False, True])
def test_refused_actions_are_counted(realtime):
    script = iter([Action.EAT, Action.TURN_LEFT, Action.PICK_UP, Action.LEAVE])
    outcome = run_bot(lambda seen: next(script), seed=1, rules=Rules(realtime=realtime))
    assert (outcome.actions, outcome.refused) == (4, 2)


def test_the_outcome_tells_what_happened_and_pickles():
    game = scenario(
        """
        +---+---+-----+---+
        D >   3   RRR   4 |
        +---+---+-----+---+
        """,
        seed=9,
    )
    script = iter([Action.FORWARD, *[Action.THROW_RED] * 3])
    outcome = play_out(lambda seen: next(script), game, tick_limit=23)
    assert (outcome.seed, outcome.ticks, outcome.actions) == (9, 23, 4)
    assert (outcome.gold, outcome.total_gold, outcome.score) == (3, 7, 0)
    assert (outcome.visited, outcome.cells, outcome.appeased, outcome.thefts) == (2, 4, 1, 0)
    assert pickle.loads(pickle.dumps(outcome)) == outcome


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: run_bot(ReferenceBot, seed=1), r"ReferenceBot\(\), not ReferenceBot"),
        (lambda: run_bot("bot", seed=1), "bot must be a callable"),
        (lambda: run_bot(lambda seen: None, seed=1), "the bot's action must be .* not None"),
        (lambda: run_bot(ReferenceBot(), seed=1, tick_limit=-1), "tick_limit must be"),
        (lambda: play_out(ReferenceBot(), 7), "game must be a Game, not 7"),
        (lambda: ReferenceBot(searches=0), "searches must be"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ArgumentError, match=message):
        call()

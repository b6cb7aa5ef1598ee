"""Copy, digest, save, pickle, restart and undo cover all that a mod can do."""

import functools
import io
import json
import operator
import pickle
import random
from pathlib import Path

import pytest

from libjaeger import (
    Action,
    FormatError,
    Game,
    ModError,
    Policies,
    Thing,
    encode_game,
    load_game,
    verify_game,
)
from tests.game.interrupts import assert_every_interrupt_is_undone, everything
from tests.game.mods.samples import Chaos, doing, mod
from tests.game.scenario import play, wait
from tests.saves.test_damaged import places, signed

VERSION_2 = Path(__file__).with_name("data") / "saved-v2.json"


def script(count, seed):
    choices = [*list(Action)[:-1], *[Action.FORWARD] * 4, *Chaos.actions[:-1] * 2]
    draw = random.Random(seed).random
    return [choices[int(draw() * len(choices))] for _ in range(count)]


def played(seed=1, steps=150):
    game = Game.new(seed=seed, rows=4, cols=5, mods=[Chaos()])
    play(game, *script(steps, seed))
    return game


def saved(game):
    return b"".join(encode_game(game))


def reloaded(game, **options):
    return load_game(io.BytesIO(saved(game)), **options)


TWINS = {
    "copy": Game.copy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
    "save": lambda game: reloaded(game, mods=[Chaos()]),
}


@pytest.mark.parametrize("twin_of", TWINS.values(), ids=TWINS)
@pytest.mark.parametrize("seed", range(4))
def test_a_twin_is_independent_and_has_the_same_future_and_past(twin_of, seed):
    game, actions = played(seed), [*script(250, seed + 9), "die"]
    twin, before = twin_of(game), everything(game)
    assert everything(twin) == before
    events = play(twin, *actions)
    assert everything(game) == before
    assert play(game, *actions) == events
    assert everything(twin_of(twin)) == everything(game) and game.ending == "dead"
    verify_game(twin)


def test_an_interrupt_at_any_instruction_leaves_no_trace():
    undone = assert_every_interrupt_is_undone(played(steps=0), [*script(400, 3), "die"], stride=151)
    assert undone >= {"EntityPut", "EntityMoved", "EntityRemoved", "LevelEntered", "Ended", "step"}


def test_the_digest_notices_all_that_a_mod_keeps():
    deeds = [
        lambda turn: None,
        lambda turn: turn.memory.update(a=1),
        lambda turn: turn.memory.update(a=True),
        lambda turn: turn.memory.update(a=(0, 0)),
        lambda turn: turn.memory.update(a=turn.hedi.cell._make((0, 0))),
        lambda turn: turn.put(Thing((0, 0), "a")),
        lambda turn: turn.put(Thing((0, 0), "a", 1)),
        lambda turn: turn.remove(turn.put(Thing((0, 0), "a"))),  # The next id differs.
        lambda turn: turn.end("won"),
        lambda turn: turn.end("lost"),
    ]
    games = [Game.new(seed=1, mods=[doing(deed)]) for deed in deeds]
    for game in games:
        game.step("go")
    games += [Game.new(seed=1, mods=mods) for mods in ([], [mod("other")], [mod(version=2)])]
    assert len({game.digest() for game in games}) == len(games)


def test_loading_picks_among_the_mods_by_name_and_version():
    one, two, newer = mod("one"), mod("two"), mod("two", version=2)
    game = Game.new(seed=1, mods=[two, one])
    assert reloaded(game, mods=[newer, one, mod("spare"), two]).mods == (two, one)
    assert reloaded(Game.new(seed=1), mods=[one]).mods == ()
    with pytest.raises(ModError, match=r"passed: two version 1 \(there is only two version 2\)"):
        reloaded(game, mods=[newer, one])
    with pytest.raises(ModError, match=r"not passed: two version 1, one version 1; pass them"):
        reloaded(game)


def test_a_mod_may_gain_actions_but_not_lose_them():
    game = Game.new(seed=1, mods=[mod(actions=("a", "b"))])
    play(game, "b", "a")
    assert reloaded(game, mods=[mod(actions=("c", "b", "a"))]).history == ("b", "a")
    with pytest.raises(ModError, match="actions that its mods now lack: b"):
        reloaded(game, mods=[mod(actions=("a",))])


def test_things_or_a_policys_memory_alone_make_a_save_version_2():
    policies = Policies(calm=lambda situation: situation.memory.update(asked=True))
    remembering = Game.new(seed=1, policies=policies)
    assert json.loads(saved(remembering))["version"] == 1
    wait(remembering, 20)
    furnished = Game(remembering.labyrinth, seed=1, entities=[Thing((1, 1), "rug")])
    for game in remembering, furnished:
        assert json.loads(saved(game))["version"] == 2
        assert reloaded(game, policies=policies).digest() == game.digest()


def test_a_stored_file_of_version_2_loads_replays_and_is_written_alike():
    game = load_game(VERSION_2, mods=[Chaos()])
    assert game.digest() == played(steps=200).digest()
    assert game.memory("chaos")["where"][1:3] == (game.hedi.facing.EAST, 2**70)
    assert game.labyrinth.rooms and not game.labyrinth.floor.all()
    verify_game(game)
    assert (
        json.loads(saved(game))["game"]["now"] == json.loads(VERSION_2.read_bytes())["game"]["now"]
    )


@pytest.mark.parametrize("value", [None, -1, 1.5, "\x1b", [[]], {"cell": 0}, {"int": "x"}])
def test_a_wrong_value_in_each_place_is_refused_or_loads_as_it_saves(value):
    sound = VERSION_2.read_bytes()
    for *parents, last in list(places(json.loads(sound)["game"]))[1:]:
        file = json.loads(sound)
        functools.reduce(operator.getitem, parents, file["game"])[last] = value
        try:
            game = load_game(io.BytesIO(signed(file)), mods=[Chaos()], policies=Policies())
        except (FormatError, ModError) as error:
            assert str(error).startswith("<stream> ") and str(error).isprintable()
        else:
            assert reloaded(game, mods=[Chaos()]).digest() == game.digest()

"""What a hook can do through its turn, and how its mistakes are named."""

import tracemalloc

import attrs
import numpy as np
import pytest

from libjaeger import (
    Action,
    Cell,
    Color,
    Direction,
    EntityMoved,
    EntityPut,
    EntityRemoved,
    Game,
    Ghoulie,
    Gold,
    Hedi,
    Labyrinth,
    LevelEntered,
    Mod,
    ModError,
    Policies,
    Thing,
    generate,
)
from libjaeger.bots import play_out
from tests.game.interrupts import everything
from tests.game.mods.samples import doing, mod
from tests.game.scenario import play, scenario, triple, wait

LEVEL = """
    +---+-----+--------+-----+-----+
    D >   RGB   3 :key   RRR   GGG |
    +---+-----+--------+-----+-----+
"""
RED = triple("RRR")


def after(deed, **options):
    """The game, in an encounter with Ghoulie 0 when the deed is done, and the deed's events."""
    game = scenario(LEVEL, mods=[doing(deed)], **options)
    game.step(Action.WAIT)
    return game, game.step("go")


def test_a_thing_keeps_its_id_as_it_moves_and_changes():
    def deed(turn):
        orb = turn.put(Thing((0, 0), "orb", 1))
        turn.move(orb, (0, 2))
        turn.put(attrs.evolve(turn.at((0, 2), "orb")[0], data=2))
        turn.remove(turn.things_of("key")[0])
        assert turn.at((0, 0)) == turn.at((-1, 9)) == turn.things_of("key") == ()

    game, events = after(deed)
    assert events == (
        EntityPut(tick=1, entity=Thing((0, 0), "orb", 1)),
        EntityMoved(tick=1, entity=Thing((0, 2), "orb", 1), origin=(0, 0)),
        EntityPut(tick=1, entity=Thing((0, 2), "orb", 2)),
        EntityRemoved(tick=1, entity=Thing((0, 2), "key")),
    )
    assert [event.entity.id for event in events] == [1, 1, 1, 0]
    assert game.things == game.things_at((0, 2)) == game.entities[-1:] == (Thing((0, 2), "orb", 2),)


def test_equal_things_pile_up_and_go_one_at_a_time():
    def deed(turn):
        for _ in range(2):
            turn.put(Thing((0, 2), "key"))
        turn.remove(Thing((0, 2), "key"))

    assert [thing.id for thing in after(deed)[0].things] == [1, 2]


def test_a_pile_takes_memory_in_step_with_its_size():
    def peak(count):
        labyrinth, pile = generate(rows=2, cols=2, seed=1), [Thing((0, 0), "pebble")] * count
        tracemalloc.start()
        game = Game(labyrinth, seed=1, entities=pile, mods=[doing(lambda t: t.enter(labyrinth))])
        game.step("go")
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(2000) < 2000 * 2000  # A copy of the pile for each pebble takes four times that.


def test_putting_replaces_the_entity_of_its_type_and_hedi_picks_nothing_up():
    def deed(turn):
        turn.put(Gold((0, 2), 9))
        turn.put(Hedi((0, 2), Direction.WEST, 50))

    game, _ = after(deed)
    assert (game.gold[0, 2].pieces, game.hedi.gold, game.encounter) == (9, 50, None)


def test_a_new_ghoulie_takes_the_lowest_free_id_and_moves_in_its_turn():
    def deed(turn):
        turn.remove(turn.ghoulies[1])
        turn.put(Ghoulie((0, 2), RED))
        turn.put(Ghoulie((0, 3), RED))

    game, _ = after(deed)
    assert [(id, ghoulie.cell.col) for id, ghoulie in game.ghoulies.items()] == [
        *((0, 1), (1, 2), (2, 4), (3, 3))
    ]
    assert game.ghoulie_at((0, 3)) == 3


@pytest.mark.parametrize(
    ("deed", "wanted"),
    [
        (lambda turn: turn.put(attrs.evolve(turn.hedi, gold=5)), triple("RGB")),
        (lambda turn: turn.remove(turn.ghoulies[1]), triple("RGB")),
        (lambda turn: turn.put(Ghoulie((0, 1), RED)), RED),
        (lambda turn: turn.remove(turn.ghoulies[0]), None),
        (lambda turn: turn.move(turn.ghoulies[0], (0, 2)), None),
        (lambda turn: turn.move(turn.hedi, (0, 2)), None),
    ],
)
def test_the_encounter_follows_what_is_done_to_its_two_sides(deed, wanted):
    encounter = after(deed)[0].encounter
    assert (encounter and encounter.triple) == wanted


@pytest.mark.parametrize(("initials", "progress"), [("RGB", 1), ("RRR", 0)])
def test_a_new_triple_must_be_thrown_from_its_first_bean(initials, progress):
    game = scenario(LEVEL, mods=[doing(lambda turn: turn.put(Ghoulie((0, 1), triple(initials))))])
    play(game, Action.WAIT, Action.THROW_RED, "go")
    assert game.encounter.progress == progress


def test_ghoulies_can_be_moved_in_a_loop_over_them():
    def deed(turn):
        assert turn.open_sides((0, 0)) == (Direction.EAST,)
        for ghoulie in turn.ghoulies.values():
            turn.move(ghoulie, ghoulie.cell.neighbor(Direction.WEST))

    game, _ = after(deed)
    assert [game.ghoulie_at((0, col)) for col in range(5)] == [0, None, 1, 2, None]


def test_memory_is_a_dict_in_the_order_of_its_keys_that_stores_plain_values():
    def deed(turn):
        turn.memory.update(z=np.int64(3), a=(Action.EAT, np.True_), gone=1)
        turn.memory["z"] += 1
        del turn.memory["gone"]

    memory = after(deed)[0].memory("test")
    assert repr(dict(memory)) == "{'a': (13, True), 'z': 4}"
    with pytest.raises(TypeError):
        memory["z"] = 0


def test_entering_keeps_hedi_the_clock_and_memories_and_clears_the_rest():
    below = generate(rows=4, cols=4, seed=1)

    def deed(turn):
        turn.memory["floor"] = 2
        turn.enter(below, [Thing((1, 1), "stairs")])

    def entered(turn):
        turn.put(Thing((2, 2), "torch", turn.memory_of("test")["floor"]))

    game = scenario(
        LEVEL, purse=7, holding="bad", mods=[doing(deed), mod("torch", entered=entered)]
    )
    held, first = game.hedi.mushroom, game.labyrinth
    assert play(game, Action.DROP_RED, "go")[-2] == LevelEntered(tick=1, labyrinth=below)
    hedi = attrs.evolve(Game(below, seed=0).hedi, gold=7, mushroom=held)
    assert game.entities == (hedi, Thing((1, 1), "stairs"), Thing((2, 2), "torch", 2))
    assert (game.labyrinth, game.encounter, game.steps) == (below, None, 2)
    assert game.restart().labyrinth == first


def test_a_level_without_entities_is_scattered_by_the_present_rules():
    below = generate(rows=5, cols=5, seed=1)

    def deed(turn):
        turn.change_rules(gold_percent=40)
        turn.enter(below, seed=8)

    game, _ = after(deed)
    assert game.entities == Game(below, seed=8, rules=game.rules).entities
    assert len(game.gold) == 10
    outcome = play_out(lambda _: "go", game.restart(), tick_limit=2)
    assert (outcome.visited, outcome.cells) == (3, 5 + 25 + 25)


def test_start_may_bring_its_own_level():
    own = generate(rows=3, cols=3, seed=1)
    game = Game.new(seed=1, mods=[mod(start=lambda turn: turn.enter(own, []))])
    assert game.labyrinth == game.restart().labyrinth == own


def test_policies_have_a_memory_that_lives_in_the_game():
    def pacing(situation):
        situation.memory["turns"] = turns = situation.memory.get("turns", 0) + 1
        return situation.options[turns % len(situation.options)]

    game = Game.new(seed=1, policies=Policies(calm=pacing))
    wait(game, 20)
    twin, turns = game.copy(), game.memory("policies")["turns"]
    assert wait(game, 50) == wait(twin, 50)
    assert twin.memory("policies")["turns"] == game.memory("policies")["turns"] > turns > 0
    assert game.restart().memory("policies") == {}


@attrs.frozen
class Key(Gold):
    pass


def nested(depth, width):
    value = "x"
    for _ in range(depth):
        value = (value,) * width
    return value


ROCKY = Labyrinth([[2, 8, 0]], (0, 0), Direction.WEST)
MISTAKES = [
    (lambda turn: turn.memory.update(a=[1]), r"memory\['a'\]: the list \[1\] cannot be saved"),
    (lambda turn: turn.memory.update(a=(1, 0.5)), "the float 0.5 cannot be saved"),
    (lambda turn: turn.memory.update(a=Color.RED), "the Color Color.RED cannot be saved"),
    (lambda turn: turn.memory.update(a="\ud83d"), "half of a character"),
    (lambda turn: turn.memory.update(a=2**5000), "over 4096 bits"),
    (lambda turn: turn.memory.update(a=nested(40, 1)), "32 deep"),
    (lambda turn: turn.memory.update({Cell(0, 0): 1}), "key of the memory must be a str"),
    (lambda turn: turn.memory.update(a="x" * 9_000_000, b="x" * 9_000_000), "16,000,000 items"),
    (lambda turn: turn.put(Thing((0, 0), "box", {"a": 1})), "the dict"),
    (lambda turn: turn.put(Thing((0, 0), "")), "kind must be"),
    (lambda turn: turn.put(Thing((1, 0), "box")), "Thing 'box' at row 1, column 0 is off the grid"),
    (lambda turn: turn.put(Key((0, 0), 1)), "Key is a subclass of Gold"),
    (lambda turn: turn.put(Gold((0, 0), 10**5000)), "an int of over"),
    (lambda turn: turn.put("key"), "an entity must be"),
    (lambda turn: turn.move(turn.things[0], (0, -1)), "off the grid"),
    (lambda turn: turn.move(turn.ghoulies[1], (0, 4)), r"\(0, 4\) has a Ghoulie already"),
    (lambda turn: turn.remove(Gold((0, 0), 1)), "there is no such Gold"),
    (lambda turn: turn.remove(Ghoulie((9, 9), RED)), "there is no such Ghoulie"),
    (lambda turn: turn.remove(turn.hedi), "Hedi cannot be removed"),
    (lambda turn: turn.emit("ring", {1}), "the set"),
    (lambda turn: turn.end(None), "an ending must be"),
    (lambda turn: turn.change_rules(speed=2), "there is no rule 'speed'"),
    (lambda turn: turn.change_rules(walk_ticks=0), "walk_ticks must be"),
    (lambda turn: turn.set_deadline(9), "there is no encounter"),
    (lambda turn: turn.memory_of("other"), "not of 'other'"),
    (lambda turn: turn.enter(ROCKY, [Ghoulie((0, 1), RED)] * 2), "more than one Ghoulie"),
    (lambda turn: (turn.enter(ROCKY), turn.put(Gold((0, 2), 1))), "is in rock"),
]


@pytest.mark.parametrize(("deed", "message"), MISTAKES, ids=[m for _, m in MISTAKES])
def test_a_mistake_names_the_mod_and_the_hook_and_changes_nothing(deed, message):
    game = scenario(LEVEL, mods=[doing(deed)])
    before = everything(game)
    with pytest.raises(ModError, match=f"^mod 'test', in act: .*{message}"):
        game.step("go")
    assert everything(game) == before


def ask_everything(game):
    game.observe(), game.hud()
    for event in play(game, Action.FORWARD, *[Action.WAIT] * 90):
        game.describe(event)


@pytest.mark.parametrize("hook", ["shuts", "refuses", "steals", "shows", "senses", "words", "hud"])
@pytest.mark.parametrize(
    "write",
    [
        lambda turn, *_: turn.memory.update(a=1),
        lambda turn, *_: turn.rng.below(2),
        lambda turn, *_: turn.put(Gold((0, 0), 1)),
    ],
)
def test_a_hook_that_only_reads_may_not_write(hook, write):
    with pytest.raises(ModError, match=f"mod 'test', in {hook}: this hook only reads"):
        ask_everything(scenario(LEVEL, mods=[mod(**{hook: write})]))


@pytest.mark.parametrize(
    ("hook", "answer"),
    [("act", True), ("act", -1), ("refuses", True), ("steals", 0.5), ("shows", "key")],
)
def test_a_wrong_answer_is_named(hook, answer):
    with pytest.raises(ModError, match=f"mod 'test', in {hook}: its answer"):
        ask_everything(scenario(LEVEL, mods=[mod(**{hook: lambda *_: answer})]))


@pytest.mark.parametrize(
    ("hooks", "message"),
    [
        ({"start": lambda turn: turn.end("dead")}, "cannot end before"),
        ({"tick": lambda turn: (yield)}, "it yields"),
        ({"shuts": lambda turn, *where: turn.is_open(*where)}, "would ask shuts again"),
        (
            {"entered": lambda t: t.enter(ROCKY), "tick": lambda t: t.enter(ROCKY)},
            "this hook again",
        ),
    ],
)
def test_what_could_never_work_is_named(hooks, message):
    with pytest.raises(ModError, match=message):
        ask_everything(scenario(LEVEL, mods=[mod(**hooks)]))


def test_a_kept_turn_is_dead():
    kept = []
    scenario(LEVEL, mods=[mod(start=lambda turn: kept.extend([turn, turn.memory]))])
    for use in lambda: kept[0].hedi, lambda: kept[1].update(a=1):
        with pytest.raises(ModError, match="kept the turn of its start"):
            use()


def test_a_mods_own_exception_comes_through_with_a_note():
    with pytest.raises(ZeroDivisionError) as caught:
        after(lambda turn: 1 / 0)
    assert caught.value.__notes__ == ["This came from mod 'test', in act."]


@pytest.mark.parametrize(
    ("mods", "message"),
    [
        (mod(), "mods must be a list"),
        ([Mod], r"an instance: Mod\(\)"),
        ([Mod()], "its name must be"),
        ([mod(), mod()], "two mods are named 'test'"),
        ([mod("policies")], "is taken"),
        ([mod(actions="pull")], "its actions must be a tuple"),
        ([type("Odd", (Mod,), {"name": "odd", "start": (0, 0)})()], "start is the name of a hook"),
        ([mod(react=lambda turn: None)], r"must be a method react\(self, turn, event\)"),
        ([mod(version="1")], "its version must be"),
    ],
)
def test_a_bad_list_of_mods_is_refused(mods, message):
    with pytest.raises(ModError, match=message):
        Game.new(seed=1, mods=mods)

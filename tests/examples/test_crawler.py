"""Emberkeep: care wins it, haste loses it, and all that it names is there."""

import pytest

from examples.crawler import emberkeep
from examples.crawler.emberkeep import ASSETS, FOES, HEAVY, PAGES, SKIN, SOLID, STORY, new_game
from libjaeger import Action, Direction, Happened, load_game, save_game
from libjaeger.bots import check_mod

USE = "strike or use"
FIXED = set(SOLID) - {*FOES, "secret", "chest"}
LOOT = "gold", "potion", "frost", "key", "heart", "chest", "lever", "ember"


def first_step(game, kinds, avoid):
    """The side by which to set out for the nearest Thing of those kinds, if any can be reached."""
    trail, met = [(game.hedi.cell, None)], {game.hedi.cell}
    for cell, first in trail:
        for side in Direction:
            if game.labyrinth.is_open(cell, side) and (there := cell.neighbor(side)) not in met:
                met.add(there)
                found = {thing.kind for thing in game.things_at(there)}
                if found & set(kinds):
                    return first or side
                if not found & avoid:
                    trail.append((there, first or side))
    return None


def hero(game, careful=True):
    """The next action of one who takes all loot and, if careful, heeds what he is told."""
    memory, cell, facing = game.memory("emberkeep"), game.hedi.cell, game.hedi.facing
    if game.ask:
        return game.ask.answers[0]
    if careful and memory["potion"] and memory["health"] <= 5:
        return "pack"
    if any(thing.kind == "lever" for thing in game.things_at(cell)):
        return USE
    near = {side: game.things_at(cell.neighbor(side)) for side in Direction}
    foes = [(side, it) for side, things in near.items() for it in things if it.kind in FOES]
    if foes:
        side, foe = min(foes, key=lambda pair: "angry" not in game.as_seen(pair[1])[0])
        if side is facing and careful and "angry" in game.as_seen(foe)[0]:
            free = [way for way in Direction if game.is_open(cell, way)]
            free = [way for way in free if not any(it.kind in SOLID for it in near[way])]
            return Action.walk(facing, free[0]) if foe.kind in HEAVY and free else "guard"
    else:
        avoid = FIXED - {"door"} if memory["key"] else FIXED
        side = first_step(game, (*LOOT, *FOES), avoid | {"stairs"})
        side = side or first_step(game, ["stairs"], avoid)
        if careful and any(game.as_seen(it)[0] == "vent-hot" for it in near[side]):
            return "guard"
    if side is facing:
        return USE if foes else Action.FORWARD
    return Action.TURN_LEFT if side is facing.left else Action.TURN_RIGHT


def played(game, careful=True):
    events = []
    while not game.over:
        assert game.steps < 3000
        events += game.step(hero(game, careful))
    return events


@pytest.fixture(scope="module")
def won():
    game = new_game(1)
    return game, played(game)


def test_a_careful_hero_finds_every_secret_and_wins(won):
    game, events = won
    names = [event.name for event in events if isinstance(event, Happened)]
    assert (game.ending, game.memory("emberkeep")["level"]) == ("won", 2)
    assert [names.count(name) for name in ("secret", "door", "lever", "sword")] == [3, 3, 1, 2]
    assert {"parry", "dodge"} <= set(names)
    assert game.score > 4000
    assert set(names) <= set(SKIN.sounds)


def test_one_who_never_guards_or_drinks_falls(won):
    played(game := new_game(1), careful=False)
    assert (game.ending, game.memory("emberkeep")["health"]) == ("fallen", 0)
    assert 0 < game.score < won[0].score


def test_it_replays_and_resumes_in_the_midst_of_the_crypt(won, tmp_path):
    game, history = won[0].restart(), won[0].history
    for action in history[:350]:
        game.step(action)
    assert SKIN.scenery(game) is emberkeep.SCENERIES[1]
    save_game(game, tmp_path / "saved.json")
    game = load_game(tmp_path / "saved.json", mods=[emberkeep.Emberkeep()])
    for action in history[350:]:
        game.step(action)
    assert game.digest() == won[0].digest()


def test_the_peddler_sells_only_what_can_be_paid_for():
    game = new_game(1)
    while game.memory("emberkeep")["level"] == 0:
        game.step(hero(game))
    while not game.ask:
        side = first_step(game, ["peddler"], FIXED)
        game.step(Action.FORWARD if side is game.hedi.facing else Action.TURN_LEFT)
    memory = game.memory("emberkeep")
    gold, potions = memory["gold"], memory["potion"]
    game.step("answer 1")
    while "can count" not in game.ask.text:
        game.step("answer 1")
    assert gold >= 30
    assert (memory["gold"], memory["potion"]) == (gold % 30, potions + gold // 30)


def test_a_potion_heals_and_frost_dazes_and_neither_takes_time():
    game = new_game(1)
    memory = game.memory("emberkeep")
    while memory["health"] > 4:
        game.step(hero(game, careful=False))
    health, potions, tick = memory["health"], memory["potion"], game.tick
    game.step("pack")
    game.step("answer 1")
    assert (memory["health"], memory["potion"], game.tick) == (health + 8, potions - 1, tick)
    while "Golem" not in str(game.hud()):
        game.step(hero(game))
    health, shards, tick = game.hud()[1].value, memory["frost"], game.tick
    game.step("pack")
    game.step(game.ask.answers[[it[:5] for it in game.ask.options].index("Frost")])
    assert ("golem-dazed", None) in game.observe().view[1].things
    assert (game.hud()[1].value, memory["frost"], game.tick) == (health - 6, shards - 1, tick)


def test_the_garden_door_stays_shut_without_its_key():
    game = new_game(1)
    while "You can unlock the door" not in game.hud():
        side = first_step(game, ["door"], FIXED)
        game.step(Action.FORWARD if side is game.hedi.facing else Action.TURN_LEFT)
    told = [game.describe(event) for event in game.step(Action.FORWARD)]
    assert "The door will not open yet." in told
    assert game.observe().shut


def test_all_that_it_names_is_there():
    kinds = {it.kind for level in emberkeep.LEVELS for it in level.entities if hasattr(it, "kind")}
    kinds |= {f"{foe}-dazed" for foe in FOES} | {page["kind"] for page in PAGES.values()}
    kinds |= {f"{foe}-angry" for foe in FOES if foe not in emberkeep.QUICK}
    assert kinds | {"fire", "vent-hot", "lever-down"} == set(SKIN.looks)
    assert {to for page in PAGES.values() for _, to in page["options"]} <= {*PAGES, "", "won"}
    assert set(STORY["words"]) <= set(SKIN.sounds)


def test_it_is_short_and_keeps_its_state_in_the_game():
    assert len((ASSETS.parent / "emberkeep.py").read_text("utf-8").splitlines()) < 300
    check_mod(new_game, games=2, steps=150)

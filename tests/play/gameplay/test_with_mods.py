"""The live game, walking and the following camera, under all that a mod can do to them."""

import json
import math

import attrs
import numpy as np
import pytest

from examples import crates
from jaeger_play.gameplay.collision import CLEARANCE
from jaeger_play.gameplay.follow_camera import FollowCamera
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.movement import Push
from jaeger_play.gameplay.pose import SPEED, cell_at
from jaeger_play.render.camera import Camera, Lens
from jaeger_play.skin.look import SHAPES, Look
from jaeger_play.skin.skin import Skin
from libjaeger import (
    Action,
    Cell,
    Direction,
    Ghoulie,
    Gold,
    Hedi,
    Refused,
    Rng,
    Thing,
    Walked,
    generate,
)
from tests.play.gameplay.scripted import Walker, modded
from tests.play.levels import RGB


def on_reaching(col, then):
    return lambda turn, event: isinstance(event, Walked) and event.cell == (0, col) and then(turn)


def refusals(walker):
    return [event.words for event in walker.events if isinstance(event, Refused)]


@pytest.mark.parametrize("realtime", [True, False])
@pytest.mark.parametrize("shut", [True, False])
def test_a_barred_side_stops_him_like_a_wall_and_he_is_told_once_a_bump(shut, realtime):
    def refuses(turn, action):
        return "No." if action is Action.FORWARD and turn.hedi.cell == (0, 2) else None

    def shuts(turn, cell, side):
        return shut and (cell, side) == ((0, 2), Direction.EAST)

    walker = Walker(modded(refuses=refuses, shuts=shuts, realtime=realtime)).go(3)
    assert walker.pose.x == pytest.approx(3 - CLEARANCE)
    assert refusals(walker) == ["No."]
    walker.go(0.2, Push(forward=-1)).go(1)
    assert refusals(walker) == ["No."] * 2


def test_a_gate_that_shuts_behind_him_does_not_jerk_him():
    walker = Walker(modded(shuts=lambda turn, cell, side: side is Direction.WEST))
    for _ in range(60):
        before = walker.pose.x
        assert 0 < walker.go(0.02).pose.x - before < 0.02 * (SPEED + 1.01)


def test_a_teleport_takes_the_pose_and_breaks_the_route_also_in_a_save():
    live = modded(react=on_reaching(2, lambda turn: turn.put(Hedi((0, 6), Direction.WEST))))
    Walker(live).go(1.2)
    assert live.game.hedi.cell == cell_at(live.pose.x, live.pose.z) == (0, 5)
    assert live.pose.yaw == pytest.approx(-math.pi / 2)
    walked = {((0, 0), (0, 1)), ((0, 1), (0, 2)), ((0, 6), (0, 5))}
    for each in (
        live,
        *(
            LiveGame.resumed(live.game, notes)
            for notes in (json.loads(json.dumps(live.notes())), {})
        ),
    ):
        assert set(each.route.passages()) == walked
        assert (Cell(0, 2) in each.route, len(each.route)) == (True, 3)


def test_setting_his_purse_leaves_the_view_alone():
    live = modded(Gold((0, 7), 2), tick=lambda turn: turn.put(attrs.evolve(turn.hedi, gold=5)))
    live.pose.turn(0.3, 0.2)
    before, _ = attrs.evolve(live.pose), live.total_gold
    Walker(live).wait(0.2)
    assert (live.pose, live.total_gold) == (before, 7)


@pytest.mark.parametrize("watched", [True, False])
def test_a_new_level_has_its_own_pose_route_and_pictures(watched):
    below = generate(rows=3, cols=3, seed=4)
    live = modded(Ghoulie((0, 7), RGB), react=on_reaching(4, lambda turn: turn.enter(below, [])))
    walker, key = Walker(live), live.key
    if watched:
        camera = FollowCamera(live)
        for _ in range(4):
            live.step(Action.FORWARD)
            camera.update(0.1)
    while live.game.labyrinth != below:
        walker.go(0.02)
    walker.wait(0.1)
    assert cell_at(live.pose.x, live.pose.z) == live.route.end == below.entrance
    assert (len(live.route), live.size, live.key is key) == (0, "3x3", False)
    assert not walker.effects.ghosts.near


def test_an_action_of_a_mod_holds_him_for_its_ticks():
    walker = Walker(modded(actions=("dig",), act=lambda turn, it: 20 if it == "dig" else None))
    walker.live.step("dig")
    assert walker.go(0.9).pose.x == 0.5
    assert walker.go(0.5).pose.x > 1


def test_his_speed_follows_the_rules():
    walker = Walker(modded(length=20, start=lambda turn: turn.change_rules(walk_ticks=4))).go(2)
    assert walker.pose.x == pytest.approx(0.5 + 4 * SPEED, abs=0.5)


@pytest.mark.parametrize("realtime", [True, False])
def test_a_mod_that_swallows_every_action_is_not_flooded(realtime):
    walker = Walker(modded(act=lambda turn, action: 0, realtime=realtime))
    walker.pose.yaw += 1.2
    walker.go(2, Push(forward=1, right=-1))
    assert (walker.game.hedi.cell, walker.game.tick) == ((0, 0), 40 * realtime)
    assert walker.game.steps - walker.game.tick < 60


def test_after_any_ending_he_stands_still():
    walker = Walker(modded(react=on_reaching(1, lambda turn: turn.end("fell")))).go(2)
    assert (walker.game.ending, cell_at(walker.pose.x, walker.pose.z)) == ("fell", (0, 1))
    assert not walker.live.step(Action.WAIT)


def test_a_mod_may_end_an_encounter_in_no_time():
    def act(turn, action):
        return turn.remove(turn.ghoulies[0]) or 0 if action == "shoo" else None

    walker = Walker(modded(Ghoulie((0, 1), RGB), actions=("shoo",), act=act)).wait(0.2)
    assert walker.game.encounter
    walker.live.step("shoo")
    walker.effects.update(0.01)
    assert walker.go(2).game.hedi.cell.col > 3
    assert (walker.effects.ghosts.near, walker.live.appeased) == ({}, 0)


def test_a_crate_stays_just_ahead_of_him_until_it_will_not_budge():
    walker, gaps = Walker(LiveGame(crates.new_game(0), None, Skin(looks=crates.LOOKS))), []
    walker.pose.yaw, crate = math.pi / 2, walker.effects.figures.at((3, 3))[0]
    while walker.go(0.02).pose.x < 4.1:
        gaps += [crate.place(walker.effects.now)[0] - walker.pose.x] * (walker.pose.x > 3)
    assert 0.4 < min(gaps) <= max(gaps) < 0.62
    assert (walker.go(2).game.hedi.cell, crate.thing.cell) == ((3, 4), (3, 5))


def meddle(turn):
    """Now and then, any one thing that a mod can do."""
    rng = turn.rng
    cell = rng.choice([*map(tuple, np.argwhere(turn.labyrinth.floor).tolist())])
    others = [*turn.things, *turn.ghoulies.values(), *turn.gold.values()]
    match rng.below(40):
        case 0:
            seed = rng.below(999)
            turn.enter(
                generate(
                    rows=3 + seed % 5,
                    cols=7,
                    seed=seed,
                    rooms=seed % 2,
                    fill_dead_ends=seed % 4 == 1,
                )
            )
        case 1:
            turn.put(Hedi(cell, rng.choice(list(Direction))))
        case 2:
            turn.put(Ghoulie(cell, RGB))
        case 3 | 4 | 5 if others:
            turn.remove(rng.choice(others))
        case 6:
            turn.change_rules(walk_ticks=1 + rng.below(20), flashlight_range=1 + rng.below(9))
        case number if number < 16:
            turn.put(Thing(cell, rng.choice(list(SHAPES))))
        case number if number < 24 and turn.things:
            turn.move(rng.choice(turn.things), cell)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_a_mod_does_he_is_in_his_cell_and_a_scene_can_be_made(seed):
    looks = {shape: Look(shape, glow=0.5) for shape in SHAPES if shape != "picture"}
    walker, rng = (
        Walker(
            modded(
                looks=looks,
                realtime=seed % 2 == 0,
                tick=meddle,
                shuts=lambda turn, cell, side: turn.at(cell.neighbor(side), "gate"),
            )
        ),
        Rng(seed),
    )
    for _ in range(150):
        walker.pose.turn(rng.below(100) / 50 - 1, 0)
        walker.go(0.1).live.step(rng.choice([Action.THROW_RED, Action.DROP_BLUE]))
        scene = walker.stage.compose(Camera(walker.pose, Lens(), 2))
        assert next(iter(scene.cells)) == walker.game.hedi.cell == walker.live.route.end

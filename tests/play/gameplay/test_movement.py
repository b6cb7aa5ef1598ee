import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jaeger_play.gameplay.collision import CLEARANCE
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.movement import Movement, Push
from jaeger_play.gameplay.pose import SPEED, cell_at, centre
from libjaeger import Direction, Game, Ghoulie, Hedi, Refused, Rules, generate
from tests.play.levels import (
    RGB,
    corridor,
    distance_to_walls,
    dungeon,
    hall,
    hold,
    opened,
    tap,
    wait,
)

frame_lengths = st.floats(1 / 500, 0.2)


axis = st.sampled_from([-1.0, 0.0, 1.0]) | st.floats(-1, 1)


@settings(max_examples=60)
@given(
    seed=st.integers(0, 999),
    moves=st.lists(st.tuples(frame_lengths, axis, axis, st.floats(-3, 3)), min_size=5, max_size=30),
)
def test_he_never_clips_a_wall_and_the_engine_agrees_on_his_cell(seed, moves):
    labyrinth = dungeon(seed) if seed % 2 else generate(rows=4, cols=4, seed=seed, loop_percent=60)
    live = LiveGame(
        Game(labyrinth, seed=seed, rules=Rules(realtime=True, encounter_ticks=15)), None
    )
    movement, pose, events = Movement(live), live.pose, []
    live.listeners.append(events.append)
    for seconds, forward, right, turn in moves:
        pose.turn(turn, 0)
        for _ in range(8):
            movement.update(seconds, Push(forward, right))
            assert cell_at(pose.x, pose.z) == live.game.hedi.cell
            assert distance_to_walls(labyrinth, pose.x, pose.z) > CLEARANCE - 0.005
    assert not any(isinstance(event, Refused) for event in events)


@settings(max_examples=40)
@given(seed=st.integers(0, 999), seconds=st.floats(1 / 150, 0.2), skew=st.floats(-0.7, 0.7))
def test_he_never_snags_though_he_aims_badly(seed, seconds, skew):
    labyrinth = generate(rows=4, cols=4, seed=seed)
    live = LiveGame(Game(labyrinth, seed=0, rules=Rules(realtime=True), entities=[]), None)
    movement, goal = Movement(live), labyrinth.farthest()
    allowed = 1 + 3 * labyrinth.distances(labyrinth.entrance)[goal] / SPEED
    for _ in range(math.ceil(allowed / seconds)):
        if live.game.hedi.cell == goal:
            break
        live.pose.yaw = (
            live.pose.bearing(*centre(labyrinth.path(live.game.hedi.cell, goal)[1])) + skew
        )
        movement.update(seconds, Push(forward=1))
    assert live.game.hedi.cell == goal


@pytest.mark.parametrize("fps", [5, 30, 240])
def test_pace_and_clock_do_not_depend_on_the_frame_rate(fps):
    live = LiveGame(corridor(length=20), None)
    movement = Movement(live)
    for _ in range(4 * fps):
        movement.update(1 / fps, Push(forward=1))
    assert live.pose.x == pytest.approx(0.5 + 4 * SPEED, abs=0.25)
    assert live.game.tick in (79, 80)


def test_a_game_that_is_not_realtime_runs_no_faster():
    live = LiveGame(corridor(length=20, realtime=False), None)
    movement = Movement(live)
    for _ in range(200):
        movement.update(0.02, Push(forward=1))
    assert 72 <= live.game.tick <= 88


def test_facing_follows_the_view_only_past_the_quadrants_edge():
    live = LiveGame(corridor(), None)
    movement, facings = Movement(live), []
    for degrees in (140, 147, 130, 123, -90):
        live.pose.yaw = math.radians(degrees)
        movement.update(0.01, Push())
        facings.append(live.game.hedi.facing.name)
    assert facings == ["EAST", "SOUTH", "SOUTH", "EAST", "WEST"]


def test_an_encounter_brakes_him_and_a_held_key_walks_on_afterwards():
    app = opened(corridor(Ghoulie((0, 3), RGB)))
    app.controls.key_down("W")
    wait(app, 2)
    assert app.live.game.hedi.cell == (0, 2)
    tap(app, "R", "G", "B")
    wait(app, 1)
    assert app.live.game.hedi.cell.col > 3


def test_a_tap_shorter_than_a_frame_still_moves_him():
    app = opened(corridor())
    hold(app, "W", 0)
    wait(app, 0.2)
    assert app.live.pose.x > 0.52


@pytest.mark.parametrize("realtime", [True, False])
@pytest.mark.parametrize("corner", [(0, 0), (0, 4), (4, 0), (4, 4)])
def test_he_crosses_a_hall_in_a_straight_diagonal_and_the_engine_follows(corner, realtime):
    live = LiveGame(hall(Hedi(corner, Direction.NORTH), realtime=realtime), None)
    movement, pose = Movement(live), live.pose
    pose.yaw = yaw = pose.bearing(2.5, 2.5)
    for _ in range(150):
        movement.update(0.02, Push(forward=1))
        assert cell_at(pose.x, pose.z) == live.game.hedi.cell
        assert abs(pose.x - 2.5) == pytest.approx(abs(pose.z - 2.5))
    assert (live.game.hedi.cell, pose.yaw) == ((4 - corner[0], 4 - corner[1]), pytest.approx(yaw))
    assert len(live.route) == 8


def test_he_has_his_heading_back_after_a_cat_has_turned_the_view():
    app = opened(corridor(Ghoulie((0, 1), RGB)))
    pose = app.live.pose
    pose.turn(0.7, 0.3)
    before = pose.yaw, pose.pitch
    while not app.live.game.encounter:
        hold(app, "W", 0.02)
    wait(app, 1)
    assert abs(pose.yaw - before[0]) > 0.3
    tap(app, "R", "G", "B")
    wait(app, 1.5)
    assert (pose.yaw, pose.pitch) == pytest.approx(before, abs=0.01)


@pytest.mark.parametrize("front", [0.22, 0.05])
def test_he_keeps_clear_of_furniture_and_still_gets_past_it(front):
    live = LiveGame(corridor(), None)
    live.furniture[(0, 2), Direction.NORTH] = front
    live.furniture[(0, 3), Direction.EAST] = front  # Over a doorway.
    movement, gaps = Movement(live), []
    for _ in range(150):
        movement.update(0.02, Push(forward=1, right=-0.5))
        if abs(live.pose.x - 2.5) < 0.25:
            gaps.append(live.pose.z - (0.5 - front))
    assert min(gaps) == pytest.approx(0.19)
    assert live.pose.x > 5

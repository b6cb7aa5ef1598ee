import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jaeger_play.gameplay.collision import CLEARANCE
from jaeger_play.gameplay.difficulty import Difficulty
from jaeger_play.gameplay.follow_camera import Glider
from jaeger_play.gameplay.live_game import Hunt
from jaeger_play.gameplay.movement import SPEED, Push, Walker
from jaeger_play.gameplay.playback import Demo
from jaeger_play.gameplay.pose import cell_at, centre, turn_between, yaw_of
from libjaeger import Direction, Game, Ghoulie, Refused, Rules, generate
from tests.play.levels import RGB, corridor, hold, opened, tap, wait

frame_lengths = st.floats(1 / 500, 0.2)
axis = st.sampled_from([-1.0, 0.0, 1.0]) | st.floats(-1, 1)


def distance_to_walls(labyrinth, x, z):
    """Worked out from the wall segments themselves, not as the walker does it."""
    here, nearest = cell_at(x, z), math.hypot(x - round(x), z - round(z))
    for cell in (here, *map(here.neighbor, Direction)):
        for side in Direction:
            if cell in labyrinth and not labyrinth.is_open(cell, side):
                mid_x, mid_z = cell.col + 0.5 + side.dcol / 2, cell.row + 0.5 + side.drow / 2
                off_x = max(0, abs(x - mid_x) - abs(side.drow) / 2)
                off_z = max(0, abs(z - mid_z) - abs(side.dcol) / 2)
                nearest = min(nearest, math.hypot(off_x, off_z))
    return nearest


@settings(max_examples=60)
@given(
    seed=st.integers(0, 999),
    moves=st.lists(st.tuples(frame_lengths, axis, axis, st.floats(-3, 3)), min_size=5, max_size=30),
)
def test_he_never_clips_a_wall_and_the_engine_agrees_on_his_cell(seed, moves):
    labyrinth = generate(rows=4, cols=4, seed=seed, loop_percent=60)
    hunt = Hunt(Game(labyrinth, seed=seed, rules=Rules(realtime=True, encounter_ticks=15)), None)
    walker, pose, events = Walker(hunt), hunt.pose, []
    hunt.listeners.append(events.append)
    for seconds, forward, right, turn in moves:
        pose.look(turn, 0)
        for _ in range(8):
            walker.update(seconds, Push(forward, right))
            assert cell_at(pose.x, pose.z) == hunt.game.hedi.cell
            assert distance_to_walls(labyrinth, pose.x, pose.z) > CLEARANCE - 0.005
    assert not any(isinstance(event, Refused) for event in events)


@settings(max_examples=40)
@given(seed=st.integers(0, 999), seconds=st.floats(1 / 150, 0.2), skew=st.floats(-0.7, 0.7))
def test_he_never_snags_though_he_aims_badly(seed, seconds, skew):
    labyrinth = generate(rows=4, cols=4, seed=seed)
    hunt = Hunt(Game(labyrinth, seed=0, rules=Rules(realtime=True), entities=[]), None)
    walker, goal = Walker(hunt), labyrinth.farthest()
    allowed = 1 + 3 * labyrinth.distances(labyrinth.entrance)[goal] / SPEED
    for _ in range(math.ceil(allowed / seconds)):
        if hunt.game.hedi.cell == goal:
            break
        hunt.pose.yaw = (
            hunt.pose.bearing(*centre(labyrinth.path(hunt.game.hedi.cell, goal)[1])) + skew
        )
        walker.update(seconds, Push(forward=1))
    assert hunt.game.hedi.cell == goal


@pytest.mark.parametrize("fps", [5, 30, 240])
def test_pace_and_clock_do_not_depend_on_the_frame_rate(fps):
    hunt = Hunt(corridor(length=20), None)
    walker = Walker(hunt)
    for _ in range(4 * fps):
        walker.update(1 / fps, Push(forward=1))
    assert hunt.pose.x == pytest.approx(0.5 + 4 * SPEED, abs=0.25)
    assert hunt.game.tick in (79, 80)


def test_a_game_that_is_not_realtime_runs_no_faster():
    hunt = Hunt(corridor(length=20, realtime=False), None)
    walker = Walker(hunt)
    for _ in range(200):
        walker.update(0.02, Push(forward=1))
    assert 72 <= hunt.game.tick <= 88


def test_facing_follows_the_view_only_past_the_quadrants_edge():
    hunt = Hunt(corridor(), None)
    walker, facings = Walker(hunt), []
    for degrees in (140, 147, 130, 123, -90):
        hunt.pose.yaw = math.radians(degrees)
        walker.update(0.01, Push())
        facings.append(hunt.game.hedi.facing.name)
    assert facings == ["EAST", "SOUTH", "SOUTH", "EAST", "WEST"]


def test_an_encounter_brakes_him_and_a_held_key_walks_on_afterwards():
    app = opened(corridor(Ghoulie((0, 3), RGB)))
    app.controls.key_down("W")
    wait(app, 2)
    assert app.hunt.game.hedi.cell == (0, 2)
    tap(app, "R", "G", "B")
    wait(app, 1)
    assert app.hunt.game.hedi.cell.col > 3


def test_the_view_is_eased_to_a_ghoulie_in_his_cell_but_the_mouse_stays_free():
    app = opened(corridor(Ghoulie((0, 0), RGB)))
    pose = app.hunt.pose
    pose.yaw = -1.0
    wait(app, 1)
    ghost = app.screen.stage.ghosts.near[0]
    assert abs(turn_between(pose.yaw, pose.bearing(ghost.x, ghost.z))) < 0.1
    assert 0.5 < pose.distance(ghost.x, ghost.z) < 0.8
    assert distance_to_walls(app.hunt.game.labyrinth, ghost.x, ghost.z) > 0.3
    yaw = pose.yaw
    app.screen.look(400, 0)
    wait(app, 0.5)
    assert pose.yaw == pytest.approx(yaw + 1)


def test_a_tap_shorter_than_a_frame_still_moves_him():
    app = opened(corridor())
    hold(app, "W", 0)
    wait(app, 0.2)
    assert app.hunt.pose.x > 0.52


@pytest.mark.parametrize("seconds", [1 / 60, 1.6])
def test_the_gliding_camera_keeps_up_and_out_of_the_walls(seconds):
    game = Game.new(seed=4, rows=4, cols=5, rules=Difficulty.HARD.rules)
    demo = Demo(game, {})
    hunt = demo.begin()
    glider = Glider(hunt, demo.next_action)
    while not demo.finished:
        glider.update(seconds)
        assert distance_to_walls(game.labyrinth, hunt.pose.x, hunt.pose.z) > CLEARANCE - 0.005
    glider.update(3)
    assert hunt.game.hedi.gold == hunt.total_gold
    assert hunt.pose.distance(*centre(game.labyrinth.entrance)) < 0.01
    assert abs(turn_between(hunt.pose.yaw, yaw_of(hunt.game.hedi.facing))) < 0.01

import math

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from jaeger_play.gameplay.collision import keep_clear
from jaeger_play.gameplay.pose import Pose, cell_at
from jaeger_play.render.visibility import VIEW_DISTANCE, visible_cells
from libjaeger import (
    Direction,
    Hedi,
    Labyrinth,
    Rng,
    generate,
)
from tests.play.levels import corridor


@settings(max_examples=60)
@given(
    st.integers(0, 99),
    st.floats(0, 0.999),
    st.floats(0, 0.999),
    st.floats(-4, 4),
    st.floats(0.5, math.pi),
)
def test_every_cell_that_a_ray_reaches_is_drawn(seed, east, south, yaw, half_angle):
    labyrinth = generate(rows=9, cols=9, seed=seed, loop_percent=100)
    if seed % 2:
        walls = Rng(seed).words(81).reshape(9, 9) % 9 == 0
        walls[4, :], walls[:, ::2] = False, False
        labyrinth = Labyrinth.from_squares(walls=walls)
    pose = Pose(*keep_clear(labyrinth, cell_at(4, 4), 4 + east, 4 + south), yaw)
    visible = visible_cells(labyrinth, pose, half_angle)
    for angle in yaw + np.linspace(-half_angle, half_angle, 25)[1:-1]:
        x, z, cell = pose.x, pose.z, cell_at(pose.x, pose.z)
        while math.hypot(x - round(x), z - round(z)) > 0.1:
            x, z = x + 0.03 * math.sin(angle), z - 0.03 * math.cos(angle)
            if cell_at(x, z) not in (cell, *map(cell.neighbor, labyrinth.tile(cell).sides)):
                break
            cell = cell_at(x, z)
            assert cell in visible


def test_only_what_is_near_and_ahead_is_drawn():
    game = corridor(Hedi((0, 50), Direction.EAST), length=100)
    cells = visible_cells(game.labyrinth, Pose.of(game.hedi), 0.9)
    assert [cell.col for cell in cells] == list(range(50, 51 + VIEW_DISTANCE))

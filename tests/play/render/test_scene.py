import itertools

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Camera, Lens
from jaeger_play.render.stage import Stage
from libjaeger import Cell, Color, Direction, Hedi, Jellybean, Mushroom, MushroomKind
from tests.play.levels import hall


def test_in_a_hall_a_light_reaches_all_eight_cells_round_it():
    entities = Hedi((5, 0), Direction.EAST), Mushroom((5, 5), MushroomKind.GOOD)
    live = LiveGame(hall(*entities, side=11, start=(0, 0)), None)
    scene = Stage(live).compose(Camera(live.pose, Lens(), 2))
    lit = {cell for cell in scene.cells if scene.glows(cell) and cell.col > 2}
    assert lit == set(map(Cell._make, itertools.product((4, 5, 6), repeat=2)))


def test_a_bean_underfoot_sparkles_faintly_and_fainter_in_the_dark():
    entities = Hedi((5, 5), Direction.EAST), Jellybean((5, 5), Color.RED)
    live = LiveGame(hall(*entities, side=11, start=(0, 0)), None)
    stage, light = Stage(live), {}
    for lit in True, False:
        stage.effects.flashlight = lit
        sparks = stage.compose(Camera(live.pose, Lens(), 2)).sparks
        light[lit] = sum(it.color[0] for it in sparks if it.radius < 0.05)
    assert 0 < light[False] < light[True] / 2 < 5

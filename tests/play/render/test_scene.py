import itertools

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Camera, Lens
from jaeger_play.render.stage import Stage
from libjaeger import Cell, Direction, Hedi, Mushroom, MushroomKind
from tests.play.levels import hall


def test_in_a_hall_a_light_reaches_all_eight_cells_round_it():
    entities = Hedi((5, 0), Direction.EAST), Mushroom((5, 5), MushroomKind.GOOD)
    live = LiveGame(hall(*entities, side=11, start=(0, 0)), None)
    scene = Stage(live).compose(Camera(live.pose, Lens(), 2))
    lit = {cell for cell in scene.cells if scene.glows(cell) and cell.col > 2}
    assert lit == set(map(Cell._make, itertools.product((4, 5, 6), repeat=2)))

import itertools

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.camera import Camera, Lens
from jaeger_play.render.lights import Lights
from libjaeger import Cell, Mushroom, MushroomKind
from tests.play.levels import hall


def test_in_a_hall_a_light_reaches_all_eight_cells_round_it():
    live = LiveGame(hall(Mushroom((5, 5), MushroomKind.GOOD), side=9, start=(0, 0)), None)
    lit = Lights(Effects(live), Camera(live.pose, Lens(), 1)).glows_by_cell([Cell(4, 4)])
    assert set(lit) == set(itertools.product((4, 5, 6), repeat=2))

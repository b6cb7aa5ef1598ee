import pytest

from jaeger_play.gameplay.collision import CLEARANCE
from jaeger_play.gameplay.follow_camera import FollowCamera
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.playback import DemoPlayback
from jaeger_play.gameplay.pose import centre, turn_between, yaw_of
from libjaeger import Difficulty, Game
from tests.play.levels import distance_to_walls, dungeon


@pytest.mark.parametrize("seconds", [1 / 60, 1.6])
def test_the_gliding_camera_keeps_up_and_out_of_the_walls(seconds):
    game = Game(dungeon(4, 7), seed=4, rules=Difficulty.HARD.rules(realtime=True))
    demo = DemoPlayback(LiveGame(game, None))
    live = demo.begin()
    camera = FollowCamera(live)
    while not demo.finished:
        demo.run(seconds, lambda: False)
        camera.update(seconds)
        assert distance_to_walls(game.labyrinth, live.pose.x, live.pose.z) > CLEARANCE - 0.005
    camera.update(3)
    assert live.game.hedi.gold == live.total_gold
    assert live.pose.distance(*centre(game.labyrinth.entrance)) < 0.01
    assert abs(turn_between(live.pose.yaw, yaw_of(live.game.hedi.facing))) < 0.01

"""What the next run of Descent will be."""

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.new_game import NewGame
from libjaeger.descent import new_game, status


class NewRun(NewGame):
    first_floor = 1

    def make(self) -> LiveGame:
        return LiveGame(new_game(self.seed, realtime=True, first_floor=self.first_floor), None)

    def follow(self, live: LiveGame) -> None:
        self.first_floor = status(live.game).first_floor

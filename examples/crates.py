"""A puzzle on a hand-drawn level: push every crate onto a pad. A crate in a corner is lost.

python examples/crates.py        or        jaeger-play --mod examples/crates.py
"""

from jaeger_play import Look, play
from libjaeger import Action, Cell, Direction, Game, Labyrinth, Mod, Rules, Thing, Turn

LOOKS = {
    "crate": Look("crate", color="#b07840"),
    "crate on a pad": Look("crate", color="#70d070", glow=0.5),
    "pad": Look("pad", color="#70d070", glow=0.8),
}
# S is the start, $ a crate and . a pad.
LEVEL = """
#######
#.    #
# $#$ #
#S $ .#
#  #. #
#######
""".strip().splitlines()


def cells_of(mark: str) -> list[Cell]:
    return [Cell(r, c) for r, row in enumerate(LEVEL) for c, it in enumerate(row) if it == mark]


class Crates(Mod):
    name = "crates"
    title = "Crates"
    intro = "Push every crate onto a pad. You cannot pull, so keep them out of the corners."
    actions = ("give up",)
    keys = {"give up": "X"}
    endings = {"won": "Every crate is home", "stuck": "A crate is stuck", "gave up": "You gave up"}

    def start(self, turn: Turn) -> None:
        walls = [[mark == "#" for mark in row] for row in LEVEL]
        things = [Thing(cell, "pad") for cell in cells_of(".")]
        things += [Thing(cell, "crate") for cell in cells_of("$")]
        turn.enter(Labyrinth.from_squares(walls=walls, start=cells_of("S")[0]), things)

    def push(self, turn: Turn, action: Action | str) -> tuple[Thing, Direction] | None:
        """The crate that this action would walk into, and which way."""
        for side in Direction:
            if action is Action.walk(turn.hedi.facing, side):
                for crate in turn.at(turn.hedi.cell.neighbor(side), "crate"):
                    return crate, side
        return None

    def refuses(self, turn: Turn, action: Action | str) -> str | None:
        if pushed := self.push(turn, action):
            crate, side = pushed
            if not turn.is_open(crate.cell, side) or turn.at(crate.cell.neighbor(side), "crate"):
                return "The crate will not budge."
        return "Not before the job is done." if action is Action.LEAVE else None

    def act(self, turn: Turn, action: Action | str) -> int | None:
        if action == "give up":
            turn.end("gave up")
        elif pushed := self.push(turn, action):
            crate, side = pushed
            cell = turn.move(crate, crate.cell.neighbor(side)).cell
            walled = [way for way in Direction if not turn.is_open(cell, way)]
            if self.homeless(turn) == 0:
                turn.end("won")
            elif not turn.at(cell, "pad") and any(way.right in walled for way in walled):
                turn.end("stuck")
        return None  # The rules still do the walking.

    def homeless(self, turn: Turn) -> int:
        return sum(not turn.at(crate.cell, "pad") for crate in turn.things_of("crate"))

    def shows(self, turn: Turn, thing: Thing) -> tuple[str, None]:
        home = thing.kind == "crate" and turn.at(thing.cell, "pad")
        return "crate on a pad" if home else thing.kind, None

    def scores(self, turn: Turn) -> int:
        return len(turn.things_of("crate")) - self.homeless(turn)

    def hud(self, turn: Turn) -> list[str]:
        return [f"Crates to push onto pads: {self.homeless(turn)}"]


def new_game(seed: int) -> Game:
    return Game.new(seed=seed, rules=Rules(realtime=True), mods=[Crates()])


if __name__ == "__main__":
    play(new_game(seed=0), looks=LOOKS)

"""Sokoban from above, with undo. It plays crates.txt, or any file of levels in the usual text.

python examples/crates.py [LEVELS.txt]        or        jaeger-play --mod examples/crates.py
"""

import re
import sys
from functools import partial
from pathlib import Path

import libjaeger as lj
from jaeger_play import Look, Scenery, Skin, play
from libjaeger import Action, Cell, Direction, Turn

LEVELS = Path(__file__).with_suffix(".txt")
LEGEND = {"$": ("crate",), ".": ("pad",), "*": ("crate", "pad"), "+": ("pad",), "-": (), "_": ()}
LOOKS = {"crate": Look("crate", color="#d9964a"), "crate on a pad": Look("crate", color="#74c868")}
LOOKS["pad"] = Look("pad", color="#74e868", size=0.7)
YARD = Scenery(wall="#c8674c", floor="#e3d3ae", sky="#2f6672", light=1, flashlight=False)
SKIN = Skin(looks=LOOKS, scenery=YARD, view="top", undo=True)
level = partial(lj.parse_level, legend=LEGEND, start_letters="@+", facing=Direction.SOUTH)


class Crates(lj.Mod):
    name, version, title, endings = "crates", 2, "Crates", {"won": "Every crate is home"}
    intro = "Push every crate onto a pad. You cannot pull, so keep them out of the corners."
    classic_actions = Action.FORWARD, Action.BACKWARD, Action.STRAFE_LEFT, Action.STRAFE_RIGHT
    actions, keys = ("start over",), {"start over": "R"}

    def __init__(self, levels: list[str]) -> None:
        self.levels = tuple(levels)

    def start(self, turn: Turn) -> None:
        turn.memory.update(levels=self.levels, solved=0)  # So a saved game needs no file.
        self.act(turn, "start over")

    def shuts(self, turn: Turn, cell: Cell, side: Direction) -> bool:
        there = cell.neighbor(side)
        free = turn.labyrinth.is_open(there, side) and not turn.at(there.neighbor(side), "crate")
        return bool(turn.at(there, "crate")) and not free

    def react(self, turn: Turn, event: lj.Event) -> None:
        if isinstance(event, lj.Walked) and (crates := turn.at(event.cell, "crate")):
            turn.move(crates[0], event.cell.neighbor(event.direction))
        if self.scores(turn) == len(turn.memory["levels"]):
            turn.end("won")

    def act(self, turn: Turn, action: Action | str) -> int | None:
        if action == "start over":
            turn.enter(level(turn.memory["levels"][turn.memory["solved"]]))
        return 1 if action == "start over" else None

    def asks(self, turn: Turn) -> lj.Ask | None:
        return None if self.astray(turn) else lj.Ask("Solved!", ["Next level"])

    def answered(self, turn: Turn, index: int) -> None:
        turn.memory["solved"] += 1
        self.act(turn, "start over")

    def astray(self, turn: Turn) -> int:
        return sum(not turn.at(crate.cell, "pad") for crate in turn.things_of("crate"))

    def shows(self, turn: Turn, thing: lj.Thing) -> tuple[str, None]:
        home = thing.kind == "crate" and turn.at(thing.cell, "pad")
        return "crate on a pad" if home else thing.kind, None

    def scores(self, turn: Turn) -> int:
        return int(turn.memory["solved"]) + (not self.astray(turn))

    def hud(self, turn: Turn) -> list[str]:
        number, levels = turn.memory["solved"] + 1, len(turn.memory["levels"])
        return [f"Level {number} of {levels}", f"Crates to go: {self.astray(turn)}"]


def new_game(seed: int, file: Path = LEVELS) -> lj.Game:
    text = file.read_text("utf-8-sig", "replace")
    levels = re.findall(r"(?m)(?:^[ \t_-]*[#*].*\n?){3,}", text) or [text]  # Between the titles.
    first, *_ = map(level, levels)  # A fault in any is found now.
    return lj.Game(first, seed=seed, mods=[Crates(levels)])


if __name__ == "__main__":
    try:
        play(partial(new_game, file=Path(sys.argv[1]) if sys.argv[1:] else LEVELS), skin=SKIN)
    except (OSError, lj.FormatError) as error:
        sys.exit(f"Cannot play those levels: {error}")

"""A chase from above: eat every crumb. Hounds hunt you, until a pellet turns the tables.

python examples/chase.py        or        jaeger-play --mod examples/chase.py
"""

from PIL import Image, ImageDraw

from jaeger_play import Look, Scenery, Skin, play
from libjaeger import Action, Cell, Event, Game, Gauge, Mod, Rules, Thing, Turn, generate

MOUTH = Image.new("RGBA", (200, 200))  # It faces east, and the window turns it.
ImageDraw.Draw(MOUTH).pieslice((4, 4, 196, 196), 32, -32, "#7dffb0")
ImageDraw.Draw(MOUTH).ellipse((84, 34, 116, 66), "#0c0c24")
LOOKS = {
    "hedi": Look(picture=MOUTH, size=0.6, glow=0.5, on="floor"),
    "crumb": Look("orb", color="#ffe9a8", size=0.35),
    "pellet": Look("gem", color="#ff70d0", glow=1),
    "hound": Look("creature", color="#ff6848", glow=0.6),
    "scared hound": Look("creature", color="#b0e0ff", size=0.9, glow=0.6),
}
NIGHT = Scenery(wall="#5848e8", floor="#14142e", light=1, flashlight=False)
SKIN = Skin(looks=LOOKS, scenery=NIGHT, view="top", blows=["bite"])
HOUND_TICKS, POWER_TICKS = 11, 120  # A hound takes so long to a cell, and the hero 5 ticks.


class Chase(Mod):
    name, version, title = "chase", 2, "The Chase"
    intro = "Eat every crumb, and keep from the hounds. After a pellet, you can hunt them."
    endings = {"won": "Not a crumb left", "caught": "The hounds caught you"}
    classic_actions = Action.FORWARD, Action.BACKWARD, Action.STRAFE_LEFT, Action.STRAFE_RIGHT

    def start(self, turn: Turn) -> None:
        steps = turn.labyrinth.distances(turn.hedi.cell)
        cells = [Cell(int(row), int(col)) for row, col in zip(*(steps > 0).nonzero(), strict=True)]
        cells.sort(key=lambda cell: int(steps[cell]))
        for number, cell in enumerate(cells):
            turn.put(Thing(cell, "pellet" if number % 19 == 12 else "crumb"))
        for cell in cells[-3:]:
            turn.put(Thing(cell, "hound"))
        turn.memory.update(crumbs=len(turn.things_of("crumb")), power_until=0)

    def power(self, turn: Turn) -> int:
        return max(int(turn.memory["power_until"]) - turn.tick, 0)

    def react(self, turn: Turn, event: Event) -> None:
        """Whoever has just moved, see what is in the hero's cell."""
        for thing in turn.at(turn.hedi.cell):
            if thing.kind == "hound" and not self.power(turn):
                turn.emit("bite")
                return turn.end("caught")
            turn.remove(thing)
            if thing.kind == "pellet":
                turn.memory["power_until"] = turn.tick + POWER_TICKS
        return None if turn.things_of("crumb") else turn.end("won")

    def tick(self, turn: Turn) -> None:
        """A hound goes towards him or, if he has the power, away. One step in four is at random."""
        for hound in turn.things_of("hound"):
            if (turn.tick + 4 * (hound.id or 0)) % HOUND_TICKS == 0:
                steps = turn.labyrinth.distances(turn.hedi.cell)
                ways = [hound.cell.neighbor(side) for side in turn.open_sides(hound.cell)]
                best = (max if self.power(turn) else min)(ways, key=lambda way: int(steps[way]))
                turn.move(hound, best if turn.rng.below(4) else turn.rng.choice(ways))

    def shows(self, turn: Turn, thing: Thing) -> tuple[str, None]:
        return "scared hound" if thing.kind == "hound" and self.power(turn) else thing.kind, None

    def scores(self, turn: Turn) -> int:
        return int(turn.memory["crumbs"]) - len(turn.things_of("crumb"))

    def hud(self, turn: Turn) -> list[str | Gauge]:
        power = [Gauge("Power", self.power(turn), POWER_TICKS)] if self.power(turn) else []
        return [f"Crumbs to go: {len(turn.things_of('crumb'))}", *power]


def new_game(seed: int) -> Game:
    maze = generate(rows=7, cols=11, seed=seed, loop_percent=100)
    return Game(
        maze, seed=seed, rules=Rules(realtime=True, walk_ticks=5), entities=[], mods=[Chase()]
    )


if __name__ == "__main__":
    play(new_game, skin=SKIN)

"""A chase: eat every crumb. The hounds keep to the walls, and a pellet turns the tables.

python examples/chase.py        or        jaeger-play --mod examples/chase.py
"""

from jaeger_play import Look, play
from libjaeger import Action, Cell, Event, Game, Gauge, Happened, Mod, Rules, Thing, Turn, generate

LOOKS = {
    "crumb": Look("orb", color="#ffe9a8", size=0.3, glow=0.2),
    "pellet": Look("orb", color="#70e0ff", size=0.8, glow=1.0),
    "hound": Look("creature", color="#e04030", glow=0.8),
    "scared hound": Look("creature", color="#4070ff", size=0.8, glow=0.8),
}
HOUND_TICKS = 22  # To a cell. Hedi needs 8.
POWER_TICKS = 120
CRUMBS = 37  # One in each cell, but for the start and four pellets.
WORDS = {"pellet": "Now they run from you!", "bite": "One hound fewer."}


class Chase(Mod):
    name = "chase"
    title = "The Chase"
    intro = "Eat every crumb, and keep from the hounds. After a pellet, you can hunt them."
    endings = {"won": "Not a crumb left", "caught": "The hounds caught you"}

    def start(self, turn: Turn) -> None:
        seed = turn.rng.below(2**64)
        turn.enter(generate(rows=6, cols=7, seed=seed, loop_percent=100), [])
        steps = turn.labyrinth.distances(turn.hedi.cell)
        cells = [Cell(row, col) for row in range(6) for col in range(7) if steps[row, col]]
        cells.sort(key=lambda cell: int(steps[cell]))
        for number, cell in enumerate(cells):
            turn.put(Thing(cell, "pellet" if number % 10 == 6 else "crumb"))
        for cell in cells[-2:]:
            turn.put(Thing(cell, "hound"))
        turn.memory["power until"] = 0

    def power(self, turn: Turn) -> int:
        return max(int(turn.memory["power until"]) - turn.tick, 0)

    def refuses(self, turn: Turn, action: Action | str) -> str | None:
        return "There are crumbs left." if action is Action.LEAVE else None

    def react(self, turn: Turn, event: Event) -> None:
        """Whoever has just moved, see what is in Hedi's cell."""
        for thing in turn.at(turn.hedi.cell):
            if thing.kind == "hound" and not self.power(turn):
                turn.end("caught")
                return
            turn.remove(thing)
            if thing.kind == "pellet":
                turn.memory["power until"] = turn.tick + POWER_TICKS
            turn.emit("bite" if thing.kind == "hound" else thing.kind)
        if not turn.things_of("crumb"):
            turn.end("won")

    def tick(self, turn: Turn) -> None:
        for hound in turn.things_of("hound"):
            if (turn.tick + 7 * (hound.id or 0)) % HOUND_TICKS == 0:
                turn.move(hound, self.next_cell(turn, hound.cell))

    def next_cell(self, turn: Turn, cell: Cell) -> Cell:
        """Towards Hedi or, if he has the power, away. One step in four is at random."""
        ways = [cell.neighbor(side) for side in turn.labyrinth.tile(cell).sides]
        if turn.rng.below(4) == 0:
            return turn.rng.choice(ways)
        steps = turn.labyrinth.distances(turn.hedi.cell)
        return (max if self.power(turn) else min)(ways, key=lambda way: int(steps[way]))

    def shows(self, turn: Turn, thing: Thing) -> tuple[str, None]:
        return "scared hound" if thing.kind == "hound" and self.power(turn) else thing.kind, None

    def scores(self, turn: Turn) -> int:
        return CRUMBS - len(turn.things_of("crumb"))

    def words(self, turn: Turn, event: Event) -> str | None:
        return WORDS.get(event.name) if isinstance(event, Happened) else None

    def hud(self, turn: Turn) -> list[str | Gauge]:
        lines: list[str | Gauge] = [f"Crumbs to go: {len(turn.things_of('crumb'))}"]
        steps = turn.labyrinth.distances(turn.hedi.cell)
        if self.power(turn):
            lines.append(Gauge("Power", self.power(turn), POWER_TICKS))
        elif any(0 < steps[hound.cell] <= 3 for hound in turn.things_of("hound")):
            lines.append("A hound growls close by!")
        return lines


def new_game(seed: int) -> Game:
    return Game.new(seed=seed, rules=Rules(realtime=True), mods=[Chase()])


if __name__ == "__main__":
    play(new_game(seed=7), looks=LOOKS)

"""Keys and gates: two gates bar the way to the stairs, and spikes go up and down in the floor.

python examples/keys_and_gates.py        or        jaeger-play --mod examples/keys_and_gates.py
"""

import libjaeger
from jaeger_play import Look, play
from libjaeger import Action, Cell, Direction, Event, Game, Gauge, Happened, Mod, Rules, Thing, Turn

LOOKS = {
    "brass key": Look("key", color="#f0c040", glow=0.6),
    "brass gate": Look("gate", color="#f0c040"),
    "jade key": Look("key", color="#40d890", glow=0.6),
    "jade gate": Look("gate", color="#40d890"),
    "plate": Look("pad", color="#c03030", glow=0.2),
    "spikes": Look("spikes", color="#d8d8e0"),
    "stairs": Look("stairs", color="#c8b898", glow=0.5),
}
LIVES = 3
BEAT = 30  # The spikes are down for two beats, and up for one.


class KeysAndGates(Mod):
    name = "keys-and-gates"
    title = "Keys and Gates"
    intro = "Find each gate's key, and reach the stairs. The red plates hide spikes."
    classic_actions = set(Action) - {Action.LEAVE}  # The only way out is by the stairs.
    reacts_to = (libjaeger.Walked,)
    endings = {"won": "You found the stairs", "spiked": "The spikes got you"}

    def start(self, turn: Turn) -> None:
        turn.memory.update(keys=(), lives=LIVES)
        route = turn.labyrinth.solution()
        turn.put(Thing(route[-1], "stairs"))
        stops = [route[third * len(route) // 3] for third in range(3)]
        for metal, last, gate in zip(["brass", "jade"], stops, stops[1:], strict=False):
            turn.put(Thing(gate, f"{metal} gate"))
            turn.put(Thing(self.hiding_place(turn, last, gate), f"{metal} key"))
        for cell in route[2:-1:4]:
            if not turn.at(cell):
                turn.put(Thing(cell, "plate"))

    def hiding_place(self, turn: Turn, last: Cell, gate: Cell) -> Cell:
        """The most out-of-the-way cell that lies beyond the last gate, and short of this one."""
        maze = turn.labyrinth
        cells = [Cell(row, col) for row in range(maze.rows) for col in range(maze.cols)]
        ways = [maze.path(turn.hedi.cell, cell) for cell in cells]
        between = [way for way in ways if last in way and gate not in way]
        return max(between, key=lambda way: len(way) + len(maze.path(way[-1], gate)))[-1]

    def shuts(self, turn: Turn, cell: Cell, side: Direction) -> bool:
        return any(thing.kind.endswith("gate") for thing in turn.at(cell.neighbor(side)))

    def react(self, turn: Turn, event: Event) -> None:
        here = turn.hedi.cell
        for thing in turn.at(here):
            if thing.kind.endswith("key"):
                turn.remove(thing)
                turn.memory["keys"] += (thing.kind,)
                turn.emit("found", thing.kind)
            elif thing.kind == "stairs":
                turn.end("won")
        for side in turn.labyrinth.tile(here).sides:
            for key in turn.memory["keys"]:
                for gate in turn.at(here.neighbor(side), key.replace("key", "gate")):
                    turn.remove(gate)
                    turn.emit("opened", gate.kind)

    def tick(self, turn: Turn) -> None:
        was, now = ("plate", "spikes") if turn.tick // BEAT % 3 == 2 else ("spikes", "plate")
        for trap in turn.things_of(was):
            turn.put(Thing(trap.cell, now, id=trap.id))
        if turn.at(turn.hedi.cell, "spikes") and turn.tick >= turn.memory.get("safe until", 0):
            turn.memory.update({"lives": turn.memory["lives"] - 1, "safe until": turn.tick + BEAT})
            turn.emit("stepped on", "spikes")
            if turn.memory["lives"] == 0:
                turn.end("spiked")

    def scores(self, turn: Turn) -> int:
        lives_saved: int = turn.memory["lives"] if turn.ending == "won" else 0
        return len(turn.memory["keys"]) + lives_saved

    def words(self, turn: Turn, event: Event) -> str | None:
        return f"You {event.name} the {event.data}." if isinstance(event, Happened) else None

    def hud(self, turn: Turn) -> list[str | Gauge]:
        keys = ", ".join(turn.memory["keys"])
        return [Gauge("Lives", turn.memory["lives"], LIVES), keys.capitalize() or "Find the stairs"]


def new_game(seed: int) -> Game:
    rules = Rules(realtime=True, gold_percent=0, mushroom_percent=0, ghoulie_percent=0)
    maze = libjaeger.generate(rows=7, cols=9, seed=seed, loop_percent=0)  # No way round a gate.
    return Game(maze, seed=seed, rules=rules, mods=[KeysAndGates()])


if __name__ == "__main__":
    play(new_game(seed=7), looks=LOOKS)

"""Sapper: an action of your own, Things with timers, a second floor, and a picture for a Look.

python examples/sapper.py        or        jaeger-play --mod examples/sapper.py [--from level.tmj]
"""

from PIL import Image, ImageDraw

from jaeger_play import Look, play
from libjaeger import Action, Event, Game, Gauge, Happened, Level, Mod, Rules, Thing, Turn, generate

BOMB = Image.new("RGBA", (64, 64))
ImageDraw.Draw(BOMB).line((32, 20, 44, 2), "orange", 4)
ImageDraw.Draw(BOMB).ellipse((8, 16, 56, 63), "#404858", "white")
LOOKS = {
    "bomb": Look(picture=BOMB, size=0.5),
    "fire": Look("flame"),
    "slime": Look("creature", color="limegreen", glow=0.4),
}
BOMBS, FLOORS = 5, 2
FUSE, BURN, CRAWL = 60, 10, 30  # In ticks. A bomb's or a fire's data is the tick that ends it.
WORDS = {"boom": "Boom!", "splat": "A slime bursts.", "down": "The floor gives way."}


class Sapper(Mod):
    name = "sapper"
    title = "Sapper"
    intro = "Blast the slimes on two floors. A bomb burns its cell and those beside it, so run."
    actions = ("bomb",)
    keys = {"bomb": "X"}
    endings = {"won": "The mine is clear", "burnt": "Too close", "spent": "Out of bombs"}

    def start(self, turn: Turn) -> None:
        turn.memory.update(bombs=BOMBS, floor=1)
        self.entered(turn)

    def entered(self, turn: Turn) -> None:
        if not turn.things_of("slime"):  # A level file may bring its own.
            turn.put(Thing(turn.labyrinth.farthest(), "slime"))

    def refuses(self, turn: Turn, action: Action | str) -> str | None:
        if action == "bomb" and not turn.memory["bombs"]:
            return "You have no bombs left."
        return "Not while a slime lives." if action is Action.LEAVE else None

    def act(self, turn: Turn, action: Action | str) -> int | None:
        if action != "bomb":
            return None
        turn.memory["bombs"] -= 1
        turn.put(Thing(turn.hedi.cell, "bomb", turn.tick + FUSE))
        return 2

    def tick(self, turn: Turn) -> None:
        for thing in (*turn.things_of("fire"), *turn.things_of("bomb")):
            if thing.data == turn.tick:
                turn.remove(thing)
                if thing.kind == "bomb":
                    turn.emit("boom")
                    for cell in thing.cell, *map(thing.cell.neighbor, turn.open_sides(thing.cell)):
                        turn.put(Thing(cell, "fire", turn.tick + BURN))
        for slime in turn.things_of("slime"):
            if turn.at(slime.cell, "fire"):
                turn.remove(slime)
                turn.emit("splat")
            elif turn.tick % CRAWL == 0 and not turn.at(slime.cell, "bomb"):  # It stops to sniff.
                turn.move(slime, turn.labyrinth.path(slime.cell, turn.hedi.cell)[:2][-1])
        quiet = not (turn.things_of("fire") or turn.things_of("bomb"))
        cleared = quiet and not turn.things_of("slime")
        if turn.at(turn.hedi.cell, "fire"):
            turn.end("burnt")
        elif cleared and turn.memory["floor"] < FLOORS:
            turn.memory["floor"] += 1
            turn.emit("down")
            turn.enter(generate(rows=5, cols=5, seed=turn.rng.below(2**64)), [])
        elif cleared or (quiet and not turn.memory["bombs"]):
            turn.end("won" if cleared else "spent")

    def scores(self, turn: Turn) -> int:
        """One for each floor cleared."""
        return FLOORS if turn.ending == "won" else int(turn.memory["floor"]) - 1

    def words(self, turn: Turn, event: Event) -> str | None:
        return WORDS.get(event.name) if isinstance(event, Happened) else None

    def hud(self, turn: Turn) -> list[str | Gauge]:
        fuses = [Gauge("Fuse", bomb.data - turn.tick, FUSE) for bomb in turn.things_of("bomb")]
        return [f"Floor {turn.memory['floor']}", f"Bombs: {turn.memory['bombs']}", *fuses]


def new_game(seed: int, level: Level | None = None) -> Game:
    rules = Rules(realtime=True, gold_percent=0, mushroom_percent=0, ghoulie_percent=0)
    place = level or generate(rows=4, cols=4, seed=seed)
    return Game(place, seed=seed, rules=rules, mods=[Sapper()])


if __name__ == "__main__":
    play(new_game(seed=2), looks=LOOKS)

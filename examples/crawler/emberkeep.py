"""Emberkeep, a dungeon crawler in three levels: python examples/crawler/emberkeep.py"""

import tomllib
from pathlib import Path
from typing import Any

import attrs

import libjaeger as lj
from jaeger_play import Canvas, Look, Scenery, Skin, play
from libjaeger import Action, Ask, Cell, Direction, Game, Gauge, Mod, Thing, Turn

ASSETS = Path(__file__).parent / "assets"
STORY = tomllib.loads((ASSETS / "story.toml").read_text("utf-8"))
PAGES, PLACES = STORY["pages"], ("The Hedge Garden", "The Crypt", "The Forge")
# Health, and the harm of a blow. All but the quick ones wind up for a move before they strike.
FOES = {"slime": (7, 2), "wasp": (4, 1), "bat": (6, 1), "skeleton": (14, 3), "imp": (17, 3)}
FOES |= {"golem": (28, 4), "king": (80, 5)}
QUICK, HEAVY = ("wasp", "bat"), ("golem", "king")  # No shield stops a heavy blow.
DOORS = ("door", "gate", "secret")
SOLID = (*FOES, *DOORS, "gardener", "peddler", "sign", "fountain", "chest", "tree", "brazier")
PACK, PRICES = ("potion", "frost", "key"), {"potion": 30, "frost": 40, "heart": 100}
TURNS = (Action.TURN_LEFT, Action.TURN_RIGHT)


def drawn(name: str) -> lj.Level:
    text = (ASSETS / "levels" / name).read_text("utf-8")
    return lj.parse_level(text, legend=STORY["legend"], facing=Direction.NORTH, strict=True)


LEVELS = drawn("garden.txt"), lj.load_level(ASSETS / "levels/crypt.tmj"), drawn("forge.txt")


def blocker(turn: Turn, cell: Cell) -> Thing | None:
    return next((thing for thing in turn.at(cell) if thing.kind in SOLID), None)


def within_reach(turn: Turn) -> Thing | None:
    """What stands just ahead, or else a lever in the hero's own cell."""
    cell, facing = turn.hedi.cell, turn.hedi.facing
    ahead = turn.labyrinth.is_open(cell, facing) and blocker(turn, cell.neighbor(facing))
    return ahead or next(iter(turn.at(cell, "lever")), None)


def state_of(foe: Thing) -> tuple[int, str]:
    """Its health and its mood. A foe that the level has just placed holds no data yet."""
    return foe.data or (FOES[foe.kind][0], "idle")


class Emberkeep(Mod):
    name, title, intro, endings = "emberkeep", "Emberkeep", STORY["intro"], STORY["endings"]
    actions = ("strike or use", "guard", "pack")
    keys = {"strike or use": "SPACE", "guard": "Q", "pack": "E"}
    classic_actions = (*TURNS, *(Action.walk(Direction.NORTH, side) for side in Direction))

    def start(self, turn: Turn) -> None:
        turn.memory.update(dict.fromkeys(["level", "moves", "score", "gold", "sword", *PACK], 0))
        turn.memory.update(health=12, most=12, potion=1, page="", pose="ready")

    def act(self, turn: Turn, action: Action | str) -> int | None:
        turn.memory["pose"] = "guard" if action == "guard" else "ready"
        turn.memory["turning"] = action in TURNS
        if action == "pack":
            turn.memory["page"] = "pack"
            return 0
        if action == "strike or use":
            self.use(turn, within_reach(turn))
        for side in turn.open_sides(turn.hedi.cell):
            thing = blocker(turn, turn.hedi.cell.neighbor(side))
            if thing and action is Action.walk(turn.hedi.facing, side):
                if action is Action.FORWARD:
                    self.use(turn, thing)
                return int(action is Action.FORWARD)
        return None  # The rules do the walking and the turning.

    def use(self, turn: Turn, thing: Thing | None) -> None:
        memory = turn.memory
        if thing is None or thing.kind in FOES:
            memory["pose"] = "strike"
            turn.emit("swing")
            if thing:
                harm = 2 + memory["sword"] + turn.rng.below(2)
                self.wound(turn, thing, harm * (2 if state_of(thing)[1] == "dazed" else 1))
        elif thing.kind == "lever":
            for gone in (thing, *turn.things_of("gate")):
                turn.remove(gone)
            turn.put(Thing(thing.cell, "lever-down", thing.data))
            turn.emit("lever")
        elif thing.kind == "secret" or (thing.kind == "door" and memory["key"]):
            memory["key"] -= thing.kind == "door"
            memory["score"] += 100
            for gone in turn.at(thing.cell):  # A secret door takes its tell-tale with it.
                turn.remove(gone)
            turn.emit(thing.kind, thing.cell)
        elif thing.kind == "chest":
            turn.remove(thing)
            self.gain(turn, "sword")
        elif thing.kind == "fountain":
            memory["health"] = memory["most"]
            turn.emit("fountain")
        elif thing.kind in DOORS:
            turn.emit("locked", thing.kind)
        elif thing.kind in PAGES or thing.kind == "sign":
            memory["page"] = f"sign {memory['level']}" if thing.kind == "sign" else thing.kind
            turn.emit("talk")

    def gain(self, turn: Turn, kind: str) -> None:
        if kind == "heart":
            turn.memory["health"] = turn.memory["most"] = turn.memory["most"] + 2
        elif kind == "ember":
            turn.memory["page"] = "ember"
        else:
            turn.memory[kind] += 10 if kind == "gold" else 1
        turn.emit(kind)

    def wound(self, turn: Turn, foe: Thing, harm: int, mood: str = "") -> None:
        health, was = state_of(foe)
        turn.emit("hit", foe.cell)
        if health > harm:
            turn.put(attrs.evolve(foe, data=(health - harm, mood or was)))
            return
        turn.remove(foe)
        turn.put(Thing(foe.cell, "ember" if foe.kind == "king" else "gold"))
        turn.memory["score"] += 10 * FOES[foe.kind][0]
        turn.emit("slain", foe.kind)

    def hurt(self, turn: Turn, harm: int, by: str) -> None:
        turn.memory["health"] = max(0, turn.memory["health"] - harm)
        turn.emit("hurt", by)
        if not turn.memory["health"]:
            turn.end("fallen")

    def react(self, turn: Turn, event: lj.Event) -> None:
        if event == lj.Refused(tick=turn.tick, action=Action.FORWARD, reason=lj.Reason.SHUT):
            self.use(turn, within_reach(turn))  # He has walked into a door.
        for thing in turn.at(event.cell) if isinstance(event, lj.Walked) else ():
            if thing.kind in (*PACK, "gold", "heart", "ember"):
                turn.remove(thing)
                self.gain(turn, thing.kind)
            elif thing.kind == "stairs":
                turn.memory["level"] += 1
                turn.emit("stairs", PLACES[turn.memory["level"]])
                turn.enter(LEVELS[turn.memory["level"]])

    def tick(self, turn: Turn) -> None:
        if turn.memory.pop("turning", False):
            return  # To look round is free.
        turn.memory["moves"] += 1
        if any(self.shows(turn, it)[0] == "fire" for it in turn.at(turn.hedi.cell)):
            self.hurt(turn, 2, "fire")
        for foe in turn.things:
            if foe.kind in FOES and foe.cell.distance(turn.hedi.cell) <= 5:
                self.fight(turn, foe)

    def fight(self, turn: Turn, foe: Thing) -> None:
        (health, mood), path = state_of(foe), turn.path(foe.cell, turn.hedi.cell) or []
        near, quick = len(path) == 2, foe.kind in QUICK
        if mood == "dazed":
            mood = "dazed" if turn.memory["pose"] != "strike" and turn.rng.below(4) else "idle"
        elif mood == "angry" or (near and quick and turn.rng.below(3)):
            shielded = turn.memory["pose"] == "guard" and foe == within_reach(turn)
            mood = "idle" if near and (quick or foe.kind in HEAVY or not shielded) else "dazed"
            if mood == "idle":
                self.hurt(turn, FOES[foe.kind][1], foe.kind)
            else:
                turn.emit("parry" if near else "dodge", foe.kind)
        elif near and not quick and turn.rng.below(3):
            mood = "angry"
            turn.emit("angry", foe.kind)
        elif 2 < len(path) <= 6 and not blocker(turn, path[1]):
            foe = turn.move(foe, path[1])
        if (health, mood) != state_of(foe):
            turn.put(attrs.evolve(foe, data=(health, mood)))

    def options(self, turn: Turn) -> dict[str, str]:
        """Those of the open page: what each says, and the page or the item that it leads to."""
        memory, page = turn.memory, PAGES[turn.memory["page"]]
        held = [it for it in PACK if memory["page"] == "pack" and memory[it]]
        options = {f"{STORY['items'][it]}  ×{memory[it]}": it for it in held}
        for it, price in PRICES.items() if memory["page"] == "shop" else ():
            options[f"{price} gold: {STORY['items'][it]}"] = it
        return options | dict(page["options"])

    def asks(self, turn: Turn) -> Ask | None:
        if not (page := PAGES.get(turn.memory["page"])):
            return None
        text, says = page["text"].format(**turn.memory), list(self.options(turn))
        return Ask(text, says, title=page["title"], kind=page["kind"], cancel=len(says) - 1)

    def answered(self, turn: Turn, index: int) -> None:
        memory, choice = turn.memory, list(self.options(turn).values())[index]
        if choice == "won":
            memory["score"] += 1000 + 20 * memory["health"]
            turn.end("won")
        elif memory["page"] == "shop" and choice and memory["gold"] < PRICES[choice]:
            choice = "poor"
        elif memory["page"] == "shop" and choice:
            memory["gold"] -= PRICES[choice]
            self.gain(turn, choice)
            choice = "shop"
        elif choice == "potion" and memory["health"] < memory["most"]:
            memory["potion"] -= 1
            memory["health"] = min(memory["health"] + 8, memory["most"])
            turn.emit("drink")
        elif choice == "frost":
            memory["frost"] -= 1
            turn.emit("freeze")
            for foe in turn.things:
                if foe.kind in FOES and foe.cell.distance(turn.hedi.cell) <= 3:
                    self.wound(turn, foe, 6, "dazed")
        memory["page"] = choice if choice in PAGES else ""

    def shuts(self, turn: Turn, cell: Cell, side: Direction) -> bool:
        return any(thing.kind in DOORS for thing in turn.at(cell.neighbor(side)))

    def shows(self, turn: Turn, thing: Thing) -> tuple[str, Any]:
        if thing.kind in FOES and (mood := state_of(thing)[1]) != "idle":
            return f"{thing.kind}-{mood}", None
        if thing.kind == "vent":
            return ("vent", "vent", "vent-hot", "fire")[turn.memory["moves"] % 4], None
        return thing.kind, thing.data

    def words(self, turn: Turn, event: lj.Event) -> str | None:
        if isinstance(event, lj.Happened):
            return str(STORY["words"].get(event.name, "")).format(event.data)
        return None

    def hud(self, turn: Turn) -> list[str | Gauge]:
        lines: list[str | Gauge] = [Gauge("Health", turn.memory["health"], turn.memory["most"])]
        if (thing := within_reach(turn)) and thing.kind in FOES:
            lines.append(Gauge(thing.kind.title(), state_of(thing)[0], FOES[thing.kind][0]))
        elif thing and thing.kind in STORY["prompts"]:
            lines.append(f"You can {STORY['prompts'][thing.kind]} the {thing.kind}")
        return lines

    def scores(self, turn: Turn) -> int:
        return int(turn.memory["score"] + turn.memory["gold"])


def new_game(seed: int) -> Game:
    rules = lj.Rules(walk_ticks=1, turn_ticks=1, flashlight_range=7)
    return Game(LEVELS[0], seed=seed, rules=rules, mods=[Emberkeep()])


def draw(canvas: Canvas, game: Game) -> None:
    memory, hud, lines = game.memory("emberkeep"), ASSETS / "hud", game.hud()
    for heart in range(memory["most"] // 2):
        halves = min(max(memory["health"] - 2 * heart, 0), 2)
        canvas.picture(hud / f"heart-{halves}.png", 16 + heart % 9 * 48, 16 + heart // 9 * 48, 48)
    if game.ask or game.over:
        return
    thrust = max(0, 1 - canvas.since * 5) if memory["pose"] == "strike" else 0
    canvas.picture(hud / f"sword-{memory['sword']}.png", 860 - 290 * thrust, 350 - 30 * thrust, 384)
    if memory["pose"] == "guard":
        canvas.picture(hud / "shield.png", 150, 380 + 200 * max(0, 1 - canvas.since * 8), 448)
    canvas.box(0, 656, 1280, 64, "#1a1228")
    canvas.box(0, 652, 1280, 4, "#b08040")
    for place, kind in enumerate(("gold", *PACK)):
        canvas.picture(hud / f"{kind}.png", 16 + 120 * place, 664, 48)
        canvas.text(memory[kind], 68 + 120 * place, 672, 27, "#fff4d6")
    canvas.text(PLACES[memory["level"]], 640, 672, 27, "#f2b632", align="center")
    hints = (f"{canvas.key(action)}: {action.split()[0]}" for action in Emberkeep.actions)
    canvas.text("    ".join(hints), 1256, 677, 18, "#c8bcd8", align="right")
    for line in lines[1:]:
        canvas.box(520, 16, 240, 48, "#3c2c50")
        if isinstance(line, Gauge):
            canvas.box(524, 20, 232 * line.value / line.most, 40, "#b02840")
        words = line.label if isinstance(line, Gauge) else f"{canvas.key('strike or use')}: {line}"
        canvas.text(words, 640, 24, 27, "#fff4d6", align="center")


def scenery(place: str, light: float, above: str = "ceiling") -> Scenery:
    files = {it: ASSETS / f"scenery/{place}-{it}.png" for it in ("wall", "floor", above)}
    return Scenery(**files, light=light, flashlight=False, music=ASSETS / f"scenery/{place}.ogg")


GLOW = {"torch": 1, "brazier": 0.8, "fire": 0.8, "vent-hot": 0.3, "ember": 1, "peddler": 0.3}
LOOKS = {"secret": Look("wall")} | {
    file.stem: Look(picture=file, on=on, size=1 if on else 1.6, glow=GLOW.get(file.stem, 0))
    for on in (None, "wall", "floor")
    for file in ASSETS.glob(f"{on or 'standing'}/*.png")
}
SOUNDS: dict[Any, Path] = {file.stem: file for file in ASSETS.glob("sounds/*.ogg")}
SCENERIES = scenery("garden", 1, "sky"), scenery("crypt", 0.7), scenery("forge", 0.9)
SKIN = Skin(
    looks=LOOKS,
    sounds=SOUNDS | {lj.Walked: SOUNDS["step"], lj.Ended: SOUNDS["end"]},
    scenery=lambda game: SCENERIES[game.memory("emberkeep")["level"]],
    view="step",
    map=True,
    blows=("hit", "hurt"),
    draw=draw,
    cover=ASSETS / "cover.png",
    icon=ASSETS / "icon.png",
    font=ASSETS / "font.ttf",
)

if __name__ == "__main__":
    play(new_game, skin=SKIN)

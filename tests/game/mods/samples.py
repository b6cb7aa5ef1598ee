"""Mods for the tests: one made of keywords, and one that does everything at random."""

import attrs

from libjaeger import (
    Action,
    Color,
    Direction,
    EncounterBegan,
    Gauge,
    Ghoulie,
    Gold,
    Jellybean,
    Mod,
    Thing,
    Walked,
    generate,
)


def mod(name="test", *, actions=(), version=1, **hooks):
    """Each hook is a function of the turn and of that hook's other arguments."""
    members = {hook: staticmethod(function) for hook, function in hooks.items()}
    return type(
        "Sample", (Mod,), {"name": name, "actions": actions, "version": version} | members
    )()


def doing(deed, name="test"):
    """A mod whose action "go" calls `deed(turn)`, and takes no time."""

    def act(turn, action):
        if action != "go":
            return None
        deed(turn)
        return 0

    return mod(name, actions=("go",), act=act)


class Chaos(Mod):
    name = "chaos"
    actions = ("shuffle", "haunt", "tidy", "descend", "die")

    def start(self, turn):
        turn.memory["where"] = (turn.hedi.cell, Direction.EAST, 2**70, "ä", None, True)
        turn.change_rules(ghoulie_ticks=3)
        self.entered(turn)

    def entered(self, turn):
        for kind in "bat", "crate", "crate":
            turn.put(Thing(self.somewhere(turn), kind, turn.rng.below(9)))

    def somewhere(self, turn):
        return turn.rng.choice(turn.labyrinth.solution())

    def refuses(self, turn, action):
        return "not yet" if action == "die" and turn.tick < 400 else None

    def act(self, turn, action):
        cell = self.somewhere(turn) if isinstance(action, str) else None
        if action == "shuffle":
            turn.put(attrs.evolve(turn.hedi, cell=cell, gold=turn.hedi.gold + 1))
            turn.put(Gold(self.somewhere(turn), 2))
            turn.put(Jellybean(cell, Color.RED))
        elif action == "haunt":
            turn.put(Ghoulie(cell, [turn.rng.choice(list(Color))] * 3))
        elif action == "tidy":
            for group in turn.things, turn.gold.values(), turn.ghoulies.values():
                for entity in list(group)[:1]:
                    turn.remove(entity)
            turn.memory.pop("walks", None)
        elif action == "descend" and not turn.rng.below(4):
            size = {"rows": 3 + turn.rng.below(3), "cols": 5, "seed": turn.rng.below(99)}
            turn.enter(generate(**size, rooms=1, fill_dead_ends=True, goal="opposite"))
            turn.change_rules(max_theft=1 + turn.rng.below(9))
        elif action == "die":
            turn.end("dead")
        return None if isinstance(action, Action) else turn.rng.below(3)

    def react(self, turn, event):
        if isinstance(event, Walked):
            turn.memory["walks"] = turn.memory.get("walks", 0) + 1
            turn.emit("step", event.cell)
        elif isinstance(event, EncounterBegan) and turn.encounter:
            turn.set_deadline(turn.tick + 4)

    def tick(self, turn):
        for bat in turn.things_of("bat"):
            turn.move(bat, self.somewhere(turn))

    def shuts(self, turn, cell, side):
        return any(crate.data > 6 for crate in turn.at(cell.neighbor(side), "crate"))

    def steals(self, turn, pieces):
        return pieces + 1

    def shows(self, turn, thing):
        return None if thing.kind == "bat" else (thing.kind, None)

    def senses(self, turn):
        return {"walks": turn.memory.get("walks", 0)}

    def hud(self, turn):
        yield Gauge("Walks", turn.memory.get("walks", 0), 10)

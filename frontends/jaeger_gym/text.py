"""The `ansi` picture: the whole labyrinth from above, and a line on Hedi."""

from libjaeger import Game, printable, to_ascii


def as_text(game: Game) -> str:
    return f"{to_ascii(game.labyrinth, entities=game.entities)}{status(game)}\n"


def status(game: Game) -> str:
    hedi = game.hedi
    facts = [f"tick {game.tick}", f"facing {hedi.facing.name.lower()}", f"gold {hedi.gold}"]
    if held := hedi.mushroom:
        facts.append(f"{held.kind.value} mushroom until tick {held.until}")
    if met := game.encounter:
        triple = " ".join(color.value for color in met.triple)
        facts.append(f"a Ghoulie wants {triple} by tick {met.deadline} ({met.progress} of 3 done)")
    if game.ending:
        facts.append(printable(game.ending))
    return ", ".join(facts)

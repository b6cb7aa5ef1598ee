"""The seed catalog: what some seeds make, in text files that a person can read and diff.

    python tests/catalog/catalog.py              compare; exits non-zero on any difference
    python tests/catalog/catalog.py --rewrite    accept what the engine makes now

It needs only libjaeger, so that everywhere.py can run it in a bare environment.
"""

import argparse
import difflib
import hashlib
import sys
from collections import Counter
from pathlib import Path

from libjaeger import (
    ALGORITHMS,
    MAX_SEED,
    Action,
    Game,
    Rng,
    Rules,
    Shape,
    generate,
    load_game,
    to_ascii,
)

DATA = Path(__file__).parent / "data"
TILE_SETS = [
    "dead-end corner tee",
    "dead-end straight corner",
    "straight corner",
    "straight corner tee",
    "corner tee cross",
    "dead-end tee cross",
]
CROWDED = {"ghoulie_percent": 30, "mushroom_percent": 40, "gold_percent": 60, "encounter_ticks": 30}
GAMES = [
    ({"seed": 0, "rows": 6, "cols": 8}, {}),
    ({"seed": 7, "rows": 12, "cols": 16}, {}),
    ({"seed": MAX_SEED, "rows": 5, "cols": 5}, CROWDED),
    ({"seed": 1, "rows": 1, "cols": 4}, CROWDED),
    ({"seed": 2, "rows": 5, "cols": 8}, CROWDED | {"realtime": True, "ghoulie_ticks": 2}),
]


def heading(options):
    return "== " + " ".join(f"{name}={value}" for name, value in options.items())


def labyrinth_entry(*, shapes=None, **options):
    chosen = shapes and [Shape(name) for name in shapes.split()]
    labyrinth = generate(**options, shapes=chosen)
    title = heading(options | ({"shapes": shapes.replace(" ", ",")} if shapes else {}))
    drawing = to_ascii(labyrinth)
    if labyrinth.rows * labyrinth.cols > 200:  # Large grids take other paths through the code.
        return f"{title}\ndrawing's SHA-256: {hashlib.sha256(drawing.encode()).hexdigest()}\n"
    return f"{title}\n{drawing}"


def labyrinths():
    yield labyrinth_entry(seed=7, rows=12, cols=16)
    for rows, cols in (1, 2), (4, 1), (2, 2):
        yield labyrinth_entry(seed=MAX_SEED, rows=rows, cols=cols)
    for algorithm in ALGORITHMS:
        for loop_percent in 0, 50:
            options = {"algorithm": algorithm, "loop_percent": loop_percent}
            yield labyrinth_entry(seed=1, rows=5, cols=12, **options)
        yield labyrinth_entry(seed=2, rows=101, cols=150, algorithm=algorithm)
    for shapes in TILE_SETS:
        yield labyrinth_entry(seed=3, rows=6, cols=8, shapes=shapes)
    yield labyrinth_entry(seed=4, rows=21, cols=20, shapes=TILE_SETS[3])


def scripted_play(game, steps):
    """Legal actions at random, but never LEAVE. Returns a tally of the events."""
    script, tally = Rng(len(game.history)), Counter()
    for _ in range(steps):
        action = script.choice([a for a in game.legal_actions() if a is not Action.LEAVE])
        tally.update(type(event).__name__ for event in game.step(action))
    return tally


def state(game):
    return f"step {len(game.history)}, tick {game.tick}, gold {game.hedi.gold}: {game.digest()}\n"


def game_entry(title, game):
    lines = [f"{title}\n", to_ascii(game.labyrinth, entities=game.entities), state(game)]
    tally = Counter()
    for steps in 10, 990:
        tally += scripted_play(game, steps)
        lines.append(state(game))
    lines += [f"    {count:5} {kind}\n" for kind, count in sorted(tally.items())]
    twin = game.copy(seed=5)
    scripted_play(twin, 100)
    return "".join([*lines, f"copy(seed=5), {state(twin)}"])


def games():
    for options, rules in GAMES:
        yield game_entry(heading(options | rules), Game.new(**options, rules=Rules(**rules)))
    for path in sorted(DATA.glob("saved-*.json")):
        yield game_entry(f"== {path.name}, played on", load_game(path))


SECTIONS = {"labyrinths.txt": labyrinths, "games.txt": games}


def made_now(name):
    return "\n".join(SECTIONS[name]())


def differences(name):
    """A diff from the stored file to what the engine makes now; empty if they agree."""
    stored = (DATA / name).read_text(encoding="utf-8")
    lines = stored.splitlines(keepends=True), made_now(name).splitlines(keepends=True)
    return "".join(difflib.unified_diff(*lines, f"{name}, stored", f"{name}, made now"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Compare the engine with the seed catalog.")
    parser.add_argument("--rewrite", action="store_true", help="accept what the engine makes now")
    if parser.parse_args().rewrite:
        for name in SECTIONS:
            (DATA / name).write_text(made_now(name), encoding="utf-8", newline="\n")
    else:
        sys.exit("".join(map(differences, SECTIONS)) or None)

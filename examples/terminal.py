"""A whole frontend: Jäger from above, in a terminal. Time passes only when you act.

python examples/terminal.py [SEED] [--mod FILE.py]

With --mod it plays what that file's new_game(seed) makes. Windows needs: pip install windows-curses
"""

import argparse
import contextlib
import curses
import sys
import textwrap

import libjaeger as jg
from libjaeger import Action, Ask, Cell, Direction, Game

HELP = {
    Action.FORWARD: "wasd walk",
    Action.TURN_LEFT: "arrows turn",
    Action.THROW_RED: "rgb throw",
    Action.DROP_RED: "RGB drop",
    Action.EAT: "e eat",
    Action.PICK_UP: "m mushroom",
    Action.LEAVE: "x exit",
}
KEYS = {
    **dict.fromkeys([ord("w"), curses.KEY_UP], Action.FORWARD),
    **dict.fromkeys([ord("s"), curses.KEY_DOWN], Action.BACKWARD),
    **{ord("a"): Action.STRAFE_LEFT, ord("d"): Action.STRAFE_RIGHT},
    **{curses.KEY_LEFT: Action.TURN_LEFT, curses.KEY_RIGHT: Action.TURN_RIGHT},
    **{ord(color.value[0]): Action.throw(color) for color in jg.Color},
    **{ord(color.name[0]): Action.drop(color) for color in jg.Color},
    **{ord("e"): Action.EAT, ord("m"): Action.PICK_UP, ord("x"): Action.LEAVE},
    ord(" "): Action.WAIT,
}
ARROWS = dict(zip(Direction, "^>v<", strict=True))
ENTER, ESCAPE, QUIT = ord("\n"), 27, (ord("q"), curses.ERR)


def news(event: jg.Event) -> str | None:
    match event:
        case jg.GoldTaken(pieces=pieces):
            return f"You find {pieces} gold."
        case jg.BeanEaten():
            return "Yuck!"
        case jg.MushroomPicked(kind=kind):
            return f"It is a {kind.value} mushroom."
        case jg.MushroomFaded():
            return "The mushroom fades."
        case jg.GhoulieAppeased():
            return "The Ghoulie purrs, and is gone."
        case jg.GoldStolen(pieces=pieces):
            return f"The Ghoulie makes off with {pieces} gold."
        case jg.Refused(reason=reason):
            return f"No: {reason.value}."
    return None


def put(screen: curses.window, y: int, x: int, text: str) -> None:
    height, width = screen.getmaxyx()
    if 0 <= y < height and 0 <= x < width - 1:
        screen.addnstr(y, x, " ".join(text.splitlines()), width - 1 - x)


def draw(screen: curses.window, game: Game, known: set[Cell], message: str) -> None:
    """The walls of every cell seen so far, and what the flashlight shows now. Hedi is central."""
    height, width = screen.getmaxyx()

    def put_by(cell: Cell, down: int, across: int, text: str) -> None:
        y = height // 2 + 2 * (cell.row - game.hedi.cell.row) + down
        if 2 <= y < height - 1:
            put(screen, y, width // 2 + 4 * (cell.col - game.hedi.cell.col) + across, text)

    screen.erase()
    seen, cell = game.observe(), game.hedi.cell
    for sight in seen.view:
        known.add(cell)
        floor = "$" if sight.gold else sight.bean.value[0] if sight.bean else "."
        floor = sight.things[-1][0][0] if sight.things else floor
        ghoulie = "z" if sight.sated else "&" if sight.ghoulie else " "
        put_by(cell, 0, -1, ghoulie + floor + ("m" if sight.mushroom else " "))
        cell = cell.neighbor(seen.facing)
    for kind, _ in seen.obstacles:
        put_by(cell, 0, 0, kind[0])
    put_by(game.hedi.cell, 0, 0, ARROWS[seen.facing])
    for cell in known:
        for side in Direction:
            door = (cell, side) == (game.labyrinth.entrance, game.labyrinth.door)
            shut = not game.is_open(cell, side)
            if side.drow:
                put_by(cell, side.drow, -2, "+ D +" if door else "+---+" if shut else "+   +")
            elif shut:
                put_by(cell, 0, 2 * side.dcol, "D" if door else "|")
    if met := seen.encounter:
        wanted = " ".join(color.value for color in met.triple[met.progress :])
        message = f"A Ghoulie! Throw {wanted} within {met.deadline - seen.tick} ticks."
    underfoot = f", on a {bean.value} bean" if (bean := seen.view[0].bean) else ""
    hud = [it if isinstance(it, str) else f"{it.label} {it.value}/{it.most}" for it in game.hud()]
    put(screen, 0, 0, ". ".join([f"Gold {seen.gold}, tick {seen.tick}{underfoot}", *hud]))
    put(screen, 1, 0, message)
    own = [f"{chr(key)} {action}" for key, action in own_keys(game).items()]
    classic = [words for action, words in HELP.items() if action in game.actions]
    put(screen, height - 1, 0, ", ".join([*own, *classic, "q quit"]))


def own_keys(game: Game) -> dict[int, str]:
    """The digits do the mods' own actions."""
    own = [action for action in game.actions if isinstance(action, str)]
    return dict(zip(b"1234567890", own, strict=False))


def answer(screen: curses.window, ask: Ask) -> str | None:
    """The answer that is chosen by a digit, by the arrows and Enter, or by Escape. None quits."""
    height, width = screen.getmaxyx()
    paragraphs = f"{ask.title}\n{ask.text}".strip().splitlines()
    lines = [line for it in paragraphs for line in textwrap.wrap(it, max(width - 3, 1)) or [""]]
    first = at = len(lines)
    lines += [f"{number}. {option}" for number, option in enumerate(ask.options, 1)]
    while True:
        screen.erase()
        top = max(at - height + 1, 0)
        for y, line in enumerate(lines[top:]):
            put(screen, y, 0, ("> " if top + y == at else "  ") + line)
        key = screen.getch()
        if key in QUIT:
            return None
        if key in (curses.KEY_UP, curses.KEY_DOWN):
            at = max(at - 1, 0) if key == curses.KEY_UP else min(at + 1, len(lines) - 1)
        chosen = {ENTER: at - first, ESCAPE: ask.cancel} | dict(
            zip(b"123456789", range(9), strict=True)
        )
        if (index := chosen.get(key)) is not None and 0 <= index < len(ask.options):
            return ask.answers[index]


def step(game: Game, action: Action | str) -> str:
    """Do it, let the ticks pass that it owes under realtime rules, and tell what happened."""
    told = [game.describe(event) or news(event) for event in game.step(action)]
    for _ in range(game.ticks_owed):
        if not (game.over or game.ask):
            told.append(step(game, Action.WAIT))
    return " ".join(filter(None, told))


def play(screen: curses.window, game: Game) -> None:
    with contextlib.suppress(curses.error):  # Not every terminal can hide its cursor.
        curses.curs_set(0)
    known: set[Cell] = set()
    keys: dict[int, Action | str] = {**KEYS, **own_keys(game)}
    message = " ".join(mod.intro for mod in game.mods)
    message = message or "Find the gold ($), and come back to the door (D)."
    while not game.over:
        labyrinth = game.labyrinth
        if ask := game.ask:
            if (chosen := answer(screen, ask)) is None:
                return
            message = step(game, chosen)
        else:
            draw(screen, game, known, message)
            if (key := screen.getch()) in QUIT:
                return
            if key in keys:
                message = step(game, keys[key])
        if game.labyrinth is not labyrinth:
            known.clear()


def last_words(game: Game) -> str:
    if game.ending is None:
        return "You gave up."
    if not game.mods:
        return f"You escaped with {game.score} gold."
    headlines = {ending: words for mod in game.mods for ending, words in mod.endings.items()}
    return f"{headlines.get(game.ending, game.ending)}. Your score is {game.score}."


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Jäger from above, in a terminal.")
    parser.add_argument("seed", type=int, nargs="?", default=1)
    parser.add_argument("--mod", metavar="FILE.py", help="a file with a function new_game(seed)")
    given = parser.parse_args()
    try:
        if given.mod:
            game = jg.import_file(f"{given.mod}:new_game")[0].new_game(given.seed)
        else:
            game = Game.new(seed=given.seed, rows=8, cols=10)
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            parser.error("this needs a terminal")
        with contextlib.suppress(KeyboardInterrupt):
            curses.wrapper(play, game)
    except (jg.JaegerError, curses.error) as error:
        parser.error(str(error))
    print(last_words(game))

"""A whole frontend: Jäger from above, in a terminal. Time passes only when you act.

python examples/terminal.py [SEED]        (on Windows, first: pip install windows-curses)
"""

import argparse
import contextlib
import curses
import sys

import libjaeger as jg
from libjaeger import Action, Cell, Direction, Game

HELP = "wasd walk, arrows turn, rgb throw, RGB drop, e eat, m mushroom, x exit, q quit"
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


def draw(screen: curses.window, game: Game, known: set[Cell], message: str) -> None:
    """The walls of every cell seen so far, and what the flashlight shows now. Hedi is central."""
    height, width = screen.getmaxyx()

    def put(y: int, x: int, text: str) -> None:
        if 0 <= y < height and 0 <= x < width - 1:
            screen.addnstr(y, x, text, width - 1 - x)

    def put_by(cell: Cell, down: int, across: int, text: str) -> None:
        y = height // 2 + 2 * (cell.row - game.hedi.cell.row) + down
        if 2 <= y < height - 1:
            put(y, width // 2 + 4 * (cell.col - game.hedi.cell.col) + across, text)

    screen.erase()
    seen, cell = game.observe(), game.hedi.cell
    for sight in seen.view:
        known.add(cell)
        floor = "$" if sight.gold else sight.bean.value[0] if sight.bean else "."
        ghoulie = "z" if sight.sated else "&" if sight.ghoulie else " "
        put_by(cell, 0, -1, ghoulie + floor + ("m" if sight.mushroom else " "))
        cell = cell.neighbor(seen.facing)
    put_by(game.hedi.cell, 0, 0, ARROWS[seen.facing])
    for cell in known:
        for side in Direction:
            door = (cell, side) == (game.labyrinth.entrance, game.labyrinth.door)
            shut = not game.labyrinth.is_open(cell, side)
            if side.drow:
                put_by(cell, side.drow, -2, "+ D +" if door else "+---+" if shut else "+   +")
            elif shut:
                put_by(cell, 0, 2 * side.dcol, "D" if door else "|")
    if met := seen.encounter:
        wanted = " ".join(color.value for color in met.triple[met.progress :])
        message = f"A Ghoulie! Throw {wanted} within {met.deadline - seen.tick} ticks."
    underfoot = f", on a {bean.value} bean" if (bean := seen.view[0].bean) else ""
    put(0, 0, f"Gold {seen.gold}, tick {seen.tick}{underfoot}")
    put(1, 0, message)
    put(height - 1, 0, HELP)


def play(screen: curses.window, game: Game) -> None:
    with contextlib.suppress(curses.error):  # Not every terminal can hide its cursor.
        curses.curs_set(0)
    known: set[Cell] = set()
    message = "Find the gold ($), and come back to the door (D)."
    while not game.over:
        draw(screen, game, known, message)
        key = screen.getch()
        if key in (ord("q"), curses.ERR):
            return
        if key in KEYS:
            message = " ".join(filter(None, map(news, game.step(KEYS[key]))))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Jäger from above, in a terminal.")
    parser.add_argument("seed", type=int, nargs="?", default=1)
    try:
        game = Game.new(seed=parser.parse_args().seed, rows=8, cols=10)
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            parser.error("this needs a terminal")
        with contextlib.suppress(KeyboardInterrupt):
            curses.wrapper(play, game)
    except (jg.JaegerError, curses.error) as error:
        parser.error(str(error))
    print(f"You escaped with {game.hedi.gold} gold." if game.over else "You gave up.")

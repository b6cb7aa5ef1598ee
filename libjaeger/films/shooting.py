"""Playing a game's history again, to put it on a reel."""

from collections.abc import Iterable, Iterator
from typing import Any

from libjaeger.checks import TICKS_PER_SECOND
from libjaeger.errors import ArgumentError
from libjaeger.films.reel import MOST_FRAMES, Reel
from libjaeger.formats.write.signs import Signs, sign_of, signs_by_cell
from libjaeger.game.actions import ANSWERS, Action
from libjaeger.game.entities import Entity
from libjaeger.game.events import (
    EncounterBegan,
    Event,
    GhoulieAppeased,
    GoldStolen,
    GoldTaken,
    LevelEntered,
    MushroomPicked,
    Refused,
)
from libjaeger.game.game import Game
from libjaeger.game.mods.mod import Gauge
from libjaeger.grid import Cell
from libjaeger.saves.replay import Replay

_LIT, _REFUSED = "#ffef9e", "#ffb0a6"
_SPEED = 4
_ASK_SECONDS, _MOST_SECONDS = 6, 2
# Under realtime rules each tick is a step. A frame takes in up to this many WAITs after its action.
_WAITS_TO_A_FRAME = 8


def reel_of(recorded: Game) -> Reel:
    most = MOST_FRAMES * (_WAITS_TO_A_FRAME if recorded.rules.realtime else 1)
    if recorded.steps >= most:
        raise ArgumentError(
            f"a film of this game holds under {most:,} steps, not {recorded.steps:,}"
        )
    replay = Replay(recorded)
    camera = _Camera(replay.game)
    for action in replay:
        camera.step(action)
    camera.shoot()
    replay.check_end()
    return camera.reel


class _Camera:
    """It steps the game, and shoots a frame before each step that begins a new one."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.reel = Reel(next((mod.title for mod in game.mods if mod.title), "Jäger"), _SPEED)
        self._action, self._refused, self._waits = "", "", _WAITS_TO_A_FRAME
        self._notes: list[str] = []
        self._changed: set[Cell] | None = None  # None in a level that has not been shot yet.
        self._tick = game.tick

    def step(self, action: Action | str) -> None:
        game = self._game
        passing = game.rules.realtime and action is Action.WAIT
        begins = not passing or self._waits >= _WAITS_TO_A_FRAME or self._changed is None
        if begins:
            self.shoot()
            self._action = action if isinstance(action, str) else action.name
        if passing:
            self._waits += 1
        for event in game.step(action):
            if type(event) is LevelEntered:
                self._changed = None
            elif self._changed is not None:
                self._changed.update(_cells_of(event))
            if type(event) is Refused:
                if begins:
                    self._refused = game.describe(event) or event.reason.value
            elif words := game.describe(event) or _words_for(event):
                self._notes.append(words)

    def shoot(self) -> None:
        game, seen = self._game, self._game.observe()
        here = game.hedi.cell
        if self._changed is None:
            self.reel.enter(game.labyrinth, game.labyrinth.goal)
            signs = signs_by_cell(game.entities)
        else:
            signs = {cell: self._signs_in(cell) for cell in (here, *self._changed)}
        colors, cell = {}, here
        for _ in seen.view:
            colors[cell], cell = _LIT, cell.neighbor(seen.facing)
        if seen.obstacles:
            colors[cell] = _LIT
        if self._refused:
            colors[here] = _REFUSED
        seconds = min(max(game.tick - self._tick, 2) / TICKS_PER_SECOND, _MOST_SECONDS)
        caption = self._caption() | {"seen": str(seen)}
        if self._action in ANSWERS:
            caption["answer"] = ANSWERS.index(self._action)
        if seen.ask and not self._refused:
            seconds = _ASK_SECONDS
        self.reel.add(seconds, colors, signs, caption)
        self._changed, self._tick = {here}, game.tick
        self._refused, self._waits, self._notes = "", 0, []

    def _signs_in(self, cell: Cell) -> Signs:
        game = self._game
        id = game.ghoulie_at(cell)
        found: Iterable[Entity | None] = (
            game.hedi if game.hedi.cell == cell else None,
            None if id is None else game.ghoulies[id],
            game.gold.get(cell),
            game.mushrooms.get(cell),
            game.jellybeans.get(cell),
            *game.things_at(cell),
        )
        return tuple(sorted({sign_of(entity) for entity in found if entity}))

    def _caption(self) -> dict[str, Any]:
        game, ask = self._game, self._game.ask
        caption = {
            "action": self._action,
            "refused": self._refused,
            "notes": self._notes,
            "hud": [
                [line.label, line.value, line.most] if isinstance(line, Gauge) else line
                for line in game.hud()
            ],
            "ask": ask and [ask.title, ask.text, ask.options],
            "ending": game.ending and _headline(game, game.ending),
            # As text, since JavaScript would round a large number.
            "figures": [f"{n:,}" for n in (game.score, game.hedi.gold, game.steps, game.tick)],
        }
        return {key: value for key, value in caption.items() if value}


def _cells_of(event: Event) -> Iterator[Cell]:
    """Whatever changes in a cell, an event names that cell."""
    cell = getattr(getattr(event, "entity", event), "cell", None)
    return filter(None, (cell, getattr(event, "origin", None)))


def _words_for(event: Event) -> str | None:
    match event:
        case GoldTaken():
            return f"Hedi takes {event.pieces:,} gold."
        case MushroomPicked():
            return f"He picks a {event.kind.value} mushroom."
        case EncounterBegan():
            return f"A Ghoulie wants {', '.join(color.value for color in event.triple)}."
        case GhoulieAppeased():
            return "The Ghoulie is appeased."
        case GoldStolen():
            return f"The Ghoulie steals {event.pieces:,} gold."
    return None


def _headline(game: Game, ending: str) -> str:
    return next((mod.endings[ending] for mod in game.mods if ending in mod.endings), ending)

"""An `Observation` in plain words, from which a person or a language model could play."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from libjaeger.checks import counted
from libjaeger.grid import DIRECTIONS, Direction

if TYPE_CHECKING:
    from libjaeger.game.observation import Observation, Sight

# For each facing, the word for each side.
_RELATIVE = {
    facing: {facing: "ahead", facing.left: "left", facing.right: "right", facing.opposite: "behind"}
    for facing in DIRECTIONS
}


def narration(seen: Observation) -> Iterator[str]:
    yield f"Tick {seen.tick}. You face {seen.facing.name.lower()}, and carry {seen.gold} gold."
    if held := seen.mushroom:
        left = counted(held.until - seen.tick, "more tick")
        yield f"You hold a {held.kind.value} mushroom for {left}."
    if met := seen.encounter:
        wanted = ", then ".join(color.value for color in met.triple[met.progress :])
        left = counted(met.deadline - seen.tick, "tick")
        yield f"A Ghoulie has you rooted. Within {left}, throw {wanted}."
    for steps, sight in enumerate(seen.view):
        place = f"{steps} ahead" if steps else "Here"
        yield f"{place}: {'; '.join(_parts(sight, seen.facing, underfoot=not steps))}."
    if seen.obstacles:
        yield f"Then the way is shut by: {'; '.join(_things(seen.obstacles))}."
    elif seen.shut:
        yield "Then the way is shut."
    else:
        yield "Then darkness." if seen.facing in seen.view[-1].tile.sides else "Then a wall."
    for name, value in seen.senses:
        yield f"{name}: {_value(value)}."
    if ask := seen.ask:
        yield from filter(None, (ask.title, ask.text))
        for answer, option in zip(ask.answers, ask.options, strict=True):
            yield f"{answer}: {option}"


def _parts(sight: Sight, facing: Direction, *, underfoot: bool) -> Iterator[str]:
    words = _RELATIVE[facing]
    ways = [word for side, word in words.items() if side in sight.tile.sides]
    if not underfoot:
        ways.remove("behind")
    yield f"open {', '.join(ways)}" if ways else "a dead end"
    if sight.door:
        yield f"the door out ({words[sight.door]})"
    if sight.gold:
        yield f"{sight.gold} gold"
    if sight.bean:
        yield f"a {sight.bean.value} bean"
    if sight.mushroom:
        yield "a mushroom"
    if sight.ghoulie:
        yield "a sated Ghoulie" if sight.sated else "a Ghoulie"
    yield from _things(sight.things)


def _things(things: Iterable[tuple[str, Any]]) -> Iterator[str]:
    for kind, data in things:
        yield kind if data is None else f"{kind} ({_value(data)})"


def _value(value: Any) -> str:
    if value is None or value == ():
        return "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Direction):
        return value.name.lower()
    if isinstance(value, tuple):
        return ", ".join(f"({_value(it)})" if isinstance(it, tuple) else _value(it) for it in value)
    text = str(value)
    return text if text.isprintable() else repr(text)

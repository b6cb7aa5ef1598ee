"""What a tournament returns."""

from collections.abc import Iterable
from statistics import fmean

import attrs

from libjaeger.bots.running import Outcome
from libjaeger.checks import printable
from libjaeger.game.game import Game


@attrs.frozen(kw_only=True)
class Match:
    """One entrant's game on one seed. `game` is whole, to be saved or watched.

    `forfeit` is None, or says why the bot stopped answering; `traceback` then shows where.
    """

    seed: int
    outcome: Outcome
    game: Game = attrs.field(eq=False)
    forfeit: str | None = None
    traceback: str = attrs.field(default="", eq=False, repr=False)


@attrs.frozen(kw_only=True)
class Standing:
    """An entrant's mean `score` and `ticks`. A game with no escape counts as the tick limit."""

    name: str
    score: float
    ticks: float
    matches: tuple[Match, ...] = attrs.field(repr=False)


class Standings(tuple[Standing, ...]):
    """A tuple of `Standing`s, the winner first, that prints as a table."""

    __slots__ = ()

    def __str__(self) -> str:
        width = max(len(name) for name in ["bot", *(printable(row.name) for row in self)])
        lines, notes = [f"rank  {'bot':<{width}}   score    ticks  escaped  forfeits"], []
        for row in self:
            name = printable(row.name)
            rank = 1 + sum(_merit(other) < _merit(row) for other in self)
            escaped = fmean(match.outcome.escaped for match in row.matches)
            lost = [match for match in row.matches if match.forfeit]
            lines.append(
                f"{rank:>4}  {name:<{width}}{row.score:>8.2f}{row.ticks:>9.0f}{escaped:>9.0%}"
                f"{len(lost):>10}"
            )
            notes += [f"{name} {match.forfeit} on seed {match.seed}" for match in lost[:1]]
        return "\n".join(lines + notes)

    __repr__ = __str__


def ranked(results: Iterable[tuple[str, tuple[Match, ...]]], tick_limit: int) -> Standings:
    rows = [
        Standing(
            name=name,
            score=fmean(match.outcome.score for match in matches),
            ticks=fmean(m.outcome.ticks if m.outcome.escaped else tick_limit for m in matches),
            matches=matches,
        )
        for name, matches in results
    ]
    return Standings(sorted(rows, key=_merit))


def _merit(row: Standing) -> tuple[float, float]:
    """By score, and then by fewer ticks (T5)."""
    return -row.score, row.ticks

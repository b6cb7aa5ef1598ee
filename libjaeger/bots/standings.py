"""What a tournament returns."""

import html
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any

import attrs

from libjaeger.bots.running import Outcome
from libjaeger.checks import printable
from libjaeger.game.game import Game

# The columns of the table, each with the format of its figures.
_COLUMNS = {
    "rank": "d",
    "bot": "s",
    "score": ".2f",
    "ticks": ".0f",
    "refused": ".0f",
    "escaped": ".0%",
    "cut_off": "d",
    "forfeits": "d",
}


@attrs.frozen(kw_only=True)
class Match:
    """One entrant's game on one seed. `game` is whole, to be saved or watched.

    `forfeit` is None, or says why the game was broken off. `error` then names the exception, if
    there was one, and `traceback` shows where. `score` is what the game counts for: its outcome's,
    but for a forfeit 0, or the tournament's lowest score if that is less. `printed` is what the
    bot printed, up to the first and the last 20,000 bytes.
    """

    seed: int
    score: int
    outcome: Outcome
    game: Game = attrs.field(eq=False)
    forfeit: str | None = None
    error: str = attrs.field(default="", eq=False)
    traceback: str = attrs.field(default="", eq=False, repr=False)
    printed: str = attrs.field(default="", eq=False, repr=False)

    @property
    def cut_off(self) -> bool:
        """Whether the bot was still playing when the tick limit came."""
        return not self.forfeit and self.outcome.ending is None


@attrs.frozen(kw_only=True)
class Standing:
    """An entrant's `rank`, which equals share, and the mean `score` and `ticks` of its games."""

    rank: int
    name: str
    score: float
    ticks: float
    matches: tuple[Match, ...] = attrs.field(repr=False)


class Standings(tuple[Standing, ...]):
    """A tuple of `Standing`s, the winner first, that prints as a table, in Jupyter too.

    The higher mean score wins. Of equals, fewer forfeits win, and then fewer ticks in the games
    that scored above 0. So quitting at once gains nothing.
    """

    __slots__ = ()

    def rows(self) -> list[dict[str, Any]]:
        """The table as a dict for each entrant, as in `pandas.DataFrame(standings.rows())`.

        `score`, `ticks`, `refused` and `escaped` are means. `cut_off` and `forfeits` count games.
        """
        return [
            {
                "rank": row.rank,
                "bot": row.name,
                "score": row.score,
                "ticks": row.ticks,
                "refused": fmean(match.outcome.refused for match in row.matches),
                "escaped": fmean(match.outcome.escaped for match in row.matches),
                "cut_off": sum(match.cut_off for match in row.matches),
                "forfeits": len(_forfeited(row.matches)),
            }
            for row in self
        ]

    def match_rows(self) -> list[dict[str, Any]]:
        """A dict for each game: the `bot`, every field of its `Outcome`, and how it was judged."""
        return [
            {
                "bot": row.name,
                **attrs.asdict(match.outcome),
                "score": match.score,
                "cut_off": match.cut_off,
                "forfeit": match.forfeit,
                "error": match.error,
            }
            for row in self
            for match in row.matches
        ]

    def _table(self) -> Iterator[list[str]]:
        yield [column.replace("_", " ") for column in _COLUMNS]
        for row in self.rows():
            yield [printable(format(row[column], form)) for column, form in _COLUMNS.items()]

    def _notes(self) -> Iterator[str]:
        for row in self:
            for match in _forfeited(row.matches)[:1]:
                error = f": {printable(match.error)}" if match.error else ""
                yield f"{printable(row.name)} {match.forfeit} on seed {match.seed}{error}"

    def __str__(self) -> str:
        columns = []
        for name, texts in zip(_COLUMNS, zip(*self._table(), strict=True), strict=True):
            pad = str.ljust if name == "bot" else str.rjust
            width = max(map(len, texts))
            columns.append([pad(text, width) for text in texts])
        return "\n".join([*map("  ".join, zip(*columns, strict=True)), *self._notes()])

    __repr__ = __str__

    def _repr_html_(self) -> str:
        def line(texts: list[str], tag: str) -> str:
            cells = "".join(f"<{tag}>{html.escape(text)}</{tag}>" for text in texts)
            return f"<tr>{cells}</tr>"

        head, *rows = self._table()
        body = "".join(line(row, "td") for row in rows)
        notes = "".join(f"<p><code>{html.escape(note)}</code></p>" for note in self._notes())
        return f"<table><thead>{line(head, 'th')}</thead><tbody>{body}</tbody></table>{notes}"


def ranked(results: Mapping[str, Sequence[Match]]) -> Standings:
    played = [match.score for each in results.values() for match in each if not match.forfeit]
    lowest = min([0, *played])
    counted = {
        name: tuple(attrs.evolve(each, score=lowest) if each.forfeit else each for each in matches)
        for name, matches in results.items()
    }
    merits = {name: _merit(matches) for name, matches in counted.items()}
    rows = [
        Standing(
            rank=1 + sum(other < merits[name] for other in merits.values()),
            name=name,
            score=fmean(match.score for match in matches),
            ticks=fmean(match.outcome.ticks for match in matches),
            matches=matches,
        )
        for name, matches in counted.items()
    ]
    return Standings(sorted(rows, key=lambda row: row.rank))


def _forfeited(matches: Sequence[Match]) -> list[Match]:
    return [match for match in matches if match.forfeit]


def _merit(matches: Sequence[Match]) -> tuple[int, int, float]:
    """The less, the better (T5)."""
    scoring = [match.outcome.ticks for match in matches if match.score > 0]
    return -sum(match.score for match in matches), len(_forfeited(matches)), fmean(scoring or [0])

"""The daily run, and the line that tells others of a run."""

import datetime

from libjaeger import ArgumentError, Game, clock, counted, printable
from libjaeger.descent.baron import DEAD
from libjaeger.descent.tuning import VAULT
from libjaeger.descent.view import status


def daily_seed(date: datetime.date) -> int:
    """The seed of that UTC date: its digits, such as 20270131. A datetime needs its time zone."""
    date = _utc_date(date)
    return date.year * 10_000 + date.month * 100 + date.day


def share_line(game: Game, date: datetime.date | None = None) -> str:
    """How the run went, with its seed. It names the date if this is that date's daily run."""
    now = status(game)
    daily = date is not None and (game.seed, now.first_floor) == (daily_seed(date), 1)
    title = f"Descent {_utc_date(date)}" if daily else "Descent"
    gold, floor = f"{game.hedi.gold:,} gold", f"floor {now.floor}"
    on = "in the vault" if now.floor == VAULT else f"on {floor}"
    steps = now.steps_from_lift
    near = f"{counted(steps, 'step')} from the lift" if steps else "at the lift"
    results = {
        None: f"{gold} so far {on}",
        "escaped": f"the hoard brought up, {gold} in all"
        if now.hoard
        else f"{gold} banked from {floor}",
        DEAD: f"{gold} lost {on}, {near}",
    }
    result = results.get(game.ending, f"gave up {on} with {gold}")
    begun = f", from floor {now.first_floor}" if now.first_floor > 1 else ""
    cats = counted(len(now.appeased), "cat")
    return f"{title}: {result}. {cats} in {clock(game.tick)}. Seed {game.seed}{begun}."


def _utc_date(date: object) -> datetime.date:
    if isinstance(date, datetime.datetime):
        if date.utcoffset() is None:
            raise ArgumentError("a datetime with no time zone has no UTC date; pass a date")
        return date.astimezone(datetime.UTC).date()
    if not isinstance(date, datetime.date):
        raise ArgumentError(f"date must be a datetime.date, not {printable(repr(date))}")
    return date

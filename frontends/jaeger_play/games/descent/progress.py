"""What lasts from one run of Descent to the next: the runs, and the cats and pages in the album."""

import datetime
from collections.abc import Iterable
from pathlib import Path

import attrs

from jaeger_play.storage.ledger import Ledger
from jaeger_play.storage.safe_file import Report, SafeFile
from libjaeger import Game
from libjaeger.descent import CAT_COUNT, VAULT, daily_seed, share_line, status

_FORMAT = "jaeger-descent", 1
_DAYS_TO_FINISH = 30  # A daily run that is saved and resumed is still that day's.


def today() -> datetime.date:
    """In UTC, so that it is the same for everyone."""
    return datetime.datetime.now(datetime.UTC).date()


def day_of(game: Game) -> datetime.date | None:
    """The recent day whose run that is a try at, if any."""
    days = (today() - datetime.timedelta(back) for back in range(_DAYS_TO_FINISH))
    day = next((day for day in days if daily_seed(day) == game.seed), None)
    return day if status(game).first_floor == 1 else None


@attrs.frozen(kw_only=True)
class PastRun:
    """`gold` is what he carried at the end. `daily` is the date whose run it was, if any."""

    ending: str
    gold: int
    floor: int
    first_floor: int
    ticks: int
    seed: str
    date: str
    daily: str
    line: str

    @property
    def banked(self) -> int:
        return self.gold if self.ending == "escaped" else 0

    @property
    def hoard(self) -> bool:
        """The vault's lift rises only with it."""
        return self.floor == VAULT and self.ending == "escaped"


@attrs.frozen(kw_only=True)
class FoundCat:
    number: int = attrs.field()
    date: str

    @number.validator
    def _is_a_cats(self, _: object, number: int) -> None:
        if not 1 <= number <= CAT_COUNT:
            raise ValueError(f"needs a number from 1 to {CAT_COUNT}")


@attrs.frozen(kw_only=True)
class FoundPage:
    number: int


class Progress:
    def __init__(self, path: Path, report: Report) -> None:
        file = SafeFile(path, report)
        self._runs = Ledger(file, _FORMAT, "runs", PastRun, shared=True)
        self._cats = Ledger(file, _FORMAT, "cats", FoundCat, shared=True)
        self._pages = Ledger(file, _FORMAT, "pages", FoundPage, shared=True)

    def reload(self) -> None:
        """Another window may have added to it."""
        for ledger in self._runs, self._cats, self._pages:
            ledger.reload()

    @property
    def runs(self) -> list[PastRun]:
        return self._runs.rows

    @property
    def cats(self) -> dict[int, str]:
        """The date on which each was first appeased, by number."""
        return {found.number: found.date for found in reversed(self._cats.rows)}

    @property
    def pages(self) -> set[int]:
        return {page.number for page in self._pages.rows}

    @property
    def deepest(self) -> int:
        return max((run.floor for run in self.runs), default=0)

    def best(self, first_floor: int) -> list[PastRun]:
        """The banked runs that began on that floor: most gold first, then the quicker."""
        alike = (run for run in self.runs if run.banked and run.first_floor == first_floor)
        return sorted(alike, key=lambda run: (-run.gold, run.ticks))

    def record(self, first_floor: int) -> int:
        return next((run.gold for run in self.best(first_floor)), 0)

    def daily(self, date: datetime.date) -> PastRun | None:
        return next((run for run in self.runs if run.daily == date.isoformat()), None)

    def add_cats(self, numbers: Iterable[int]) -> None:
        """They are written at once, so that no crash can take them."""
        new = sorted(set(numbers).difference(self.cats))
        self._cats.add(*(FoundCat(number=number, date=today().isoformat()) for number in new))

    def add_pages(self, numbers: Iterable[int]) -> None:
        self._pages.add(*(FoundPage(number=number) for number in sorted({*numbers} - self.pages)))

    def add_run(self, game: Game) -> PastRun:
        """Only the first try at a day's seed is that day's run."""
        self._runs.reload()  # The first may have been made in another window.
        now, day = status(game), day_of(game)
        day = None if day is None or self.daily(day) else day
        run = PastRun(
            ending=str(game.ending),
            gold=game.hedi.gold,
            floor=now.floor,
            first_floor=now.first_floor,
            ticks=game.tick,
            seed=str(game.seed),
            date=today().isoformat(),
            daily=day.isoformat() if day else "",
            line=share_line(game, day),
        )
        self._runs.add(run)
        return run

    def flush(self) -> bool:
        return all([self._runs.flush(), self._cats.flush(), self._pages.flush()])

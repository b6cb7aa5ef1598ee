"""The scores of finished games."""

from pathlib import Path

import attrs

from jaeger_play.storage.ledger import Ledger
from jaeger_play.storage.safe_file import Report, SafeFile

_FORMAT = "jaeger-scores", 1


def _lower(text: str) -> str:
    return text.lower()


@attrs.frozen(kw_only=True)
class Score:
    gold: int
    score: int = attrs.field(default=attrs.Factory(lambda it: it.gold, takes_self=True))
    total: int
    ticks: int
    difficulty: str = attrs.field(converter=_lower)
    size: str = attrs.field(converter=_lower)
    seed: str
    date: str

    @property
    def words(self) -> str:
        return f"{self.score:,} gold" if self.score == self.gold else f"{self.score:,}"

    @property
    def rank(self) -> tuple[int, int]:
        """The higher score first; a tie goes to fewer ticks (T5)."""
        return -self.score, self.ticks


class ScoresFile(Ledger[Score]):
    def __init__(self, path: Path, report: Report) -> None:
        super().__init__(SafeFile(path, report), _FORMAT, "scores", Score)

    def best(self, difficulty: str, size: str | None) -> list[Score]:
        """Best first. Only games of one difficulty and size are fair to compare."""
        alike = (it for it in self.rows if it.difficulty == difficulty and size in (None, it.size))
        return sorted(alike, key=lambda score: score.rank)

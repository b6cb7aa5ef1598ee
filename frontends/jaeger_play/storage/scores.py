"""The scores of finished games."""

import attrs

from jaeger_play.storage.folders import data_file
from jaeger_play.storage.ledger import Ledger
from jaeger_play.storage.safe_file import Report, SafeFile

_FORMAT = "jaeger-scores", 1


def _lower(text: str) -> str:
    return text.lower()


@attrs.frozen(kw_only=True)
class Score:
    gold: int
    total: int
    ticks: int
    difficulty: str = attrs.field(converter=_lower)
    size: str = attrs.field(converter=_lower)
    seed: str
    date: str

    @property
    def rank(self) -> tuple[int, int]:
        """More gold first; a tie goes to fewer ticks (T5)."""
        return -self.gold, self.ticks


class ScoresFile(Ledger[Score]):
    def __init__(self, report: Report) -> None:
        super().__init__(SafeFile(data_file("scores.json"), report), _FORMAT, "scores", Score)

    def best(self, difficulty: str, size: str) -> list[Score]:
        """Best first. Only games of one difficulty and size are fair to compare."""
        alike = (
            score for score in self.rows if (score.difficulty, score.size) == (difficulty, size)
        )
        return sorted(alike, key=lambda score: score.rank)

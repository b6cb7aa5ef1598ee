"""The scores of finished games."""

from pathlib import Path

import attrs

from jaeger_play.storage.safe_file import Report, SafeFile, data_folder, document, read_document

_FORMAT = "jaeger-scores", 1


@attrs.frozen(kw_only=True)
class Score:
    gold: int
    total: int
    ticks: int
    difficulty: str
    size: str
    seed: str
    date: str

    @property
    def rank(self) -> tuple[int, int]:
        """More gold first; a tie goes to fewer ticks (T5)."""
        return -self.gold, self.ticks


def _read(path: Path) -> list[Score]:
    rows = read_document(path, *_FORMAT).get("scores")
    if not isinstance(rows, list):
        raise ValueError("it has no list of scores")
    kinds = {field.name: field.type for field in attrs.fields(Score)}
    for number, row in enumerate(rows, 1):
        if not isinstance(row, dict) or {key: type(value) for key, value in row.items()} != kinds:
            raise ValueError(f"score {number} does not have just these: {', '.join(kinds)}")
    return [Score(**row) for row in rows]


class ScoresFile:
    def __init__(self, report: Report) -> None:
        self._file = SafeFile(data_folder() / "scores.json", report)
        self._all = self._file.read(_read) or []

    def best(self, difficulty: str, size: str) -> list[Score]:
        """Best first. Only games of one difficulty and size are fair to compare."""
        alike = (
            score for score in self._all if (score.difficulty, score.size) == (difficulty, size)
        )
        return sorted(alike, key=lambda score: score.rank)

    def add(self, score: Score) -> None:
        # Read again first: another window may have finished a game meanwhile.
        self._all = [*(self._file.read(_read) or self._all), score]
        self._file.write(document(*_FORMAT, {"scores": [attrs.asdict(s) for s in self._all]}))

"""The scores of finished games."""

from pathlib import Path
from typing import Any

import attrs

from jaeger_play.storage.documents import document, read_document, take
from jaeger_play.storage.folders import data_file
from jaeger_play.storage.safe_file import Report, SafeFile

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


def _read(path: Path) -> tuple[list[Any], dict[str, Any]]:
    """The rows as they are written, and the file's other entries."""
    entries = read_document(path, *_FORMAT)
    if not isinstance(rows := take(entries, "scores"), list):
        raise ValueError("it has no list of scores")
    return rows, entries


def _score(row: object) -> Score:
    if not isinstance(row, dict):
        raise ValueError("is not a table of names and values")
    values = {name.lower(): value for name, value in row.items()}
    for name, field in attrs.fields_dict(Score).items():
        if type(values.get(name)) is not field.type:
            raise ValueError(f"needs {name} as {'a whole number' if field.type is int else 'text'}")
    values |= {name: values[name].lower() for name in ("difficulty", "size")}
    return Score(**{name: values[name] for name in attrs.fields_dict(Score)})


class ScoresFile:
    """Rows and entries that it cannot use are written back as they were."""

    def __init__(self, report: Report) -> None:
        self._file = SafeFile(data_file("scores.json"), report)
        self._rows: list[Any] = []
        self._others: dict[str, Any] = {}
        self._unsaved: list[Score] = []
        self._load()

    def _load(self) -> None:
        self._rows, self._others = self._file.read(_read) or (self._rows, self._others)
        scores, faults = [], []
        for number, row in enumerate(self._rows, 1):
            try:
                scores.append(_score(row))
            except ValueError as error:
                faults.append(f"score {number} {error}")
        self._file.complain(faults)
        self._all = scores + self._unsaved

    def best(self, difficulty: str, size: str) -> list[Score]:
        """Best first. Only games of one difficulty and size are fair to compare."""
        alike = (
            score for score in self._all if (score.difficulty, score.size) == (difficulty, size)
        )
        return sorted(alike, key=lambda score: score.rank)

    def add(self, score: Score) -> None:
        self._unsaved.append(score)
        self.flush()

    def flush(self) -> None:
        """Write the scores that the file lacks."""
        if self._unsaved:
            self._load()  # Another window may have finished a game meanwhile.
            rows = [*self._rows, *map(attrs.asdict, self._unsaved)]
            if self._file.write(document(*_FORMAT, {"scores": rows, **self._others})):
                self._rows, self._unsaved = rows, []

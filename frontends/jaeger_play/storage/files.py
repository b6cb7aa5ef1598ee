"""The player's unfinished games and records. Each is opened on first use: a replay reads none."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.storage.folders import data_file, folder_for
from jaeger_play.storage.safe_file import Report
from jaeger_play.storage.scores import Score, ScoresFile
from jaeger_play.storage.unfinished import Unfinished


class Records(Protocol):
    def flush(self) -> bool: ...


R = TypeVar("R", bound=Records)


class Files:
    def __init__(self, report: Report, extras: Extras) -> None:
        self._report, self._folder = report, folder_for(extras)
        self.unfinished = Unfinished(report, extras)
        self._records: dict[str, Any] = {}

    def records(self, name: str, kind: Callable[[Path, Report], R]) -> R:
        if name not in self._records:
            self._records[name] = kind(data_file(f"{self._folder}/{name}.json"), self._report)
        return cast(R, self._records[name])

    @property
    def scores(self) -> ScoresFile:
        return self.records("scores", ScoresFile)

    def best(self, league: str, size: str | None) -> list[Score]:
        """Release 0.2.0 kept every game's scores in one file, and those still count."""
        shared = self._folder != "." and ScoresFile(data_file("scores.json"), self._report)
        files = (self.scores, shared) if shared else (self.scores,)
        return sorted(
            (it for file in files for it in file.best(league, size)), key=lambda it: it.rank
        )

    def finish(self, live: LiveGame) -> None:
        """Its result has been added to the records, or he has given it up."""
        self.unfinished.end(live)
        self.flush()

    def flush(self) -> None:
        """Write whatever the files lack. A game's save goes only once its result is on the disk."""
        lacking = [records for records in self._records.values() if not records.flush()]
        if not lacking:
            self.unfinished.remove_ended()
        self.unfinished.put_away()

"""The player's unfinished games and records. Each is opened on first use: a replay reads none."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

from jaeger_play.gameplay.extras import Extras
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.storage.folders import data_file
from jaeger_play.storage.safe_file import Report
from jaeger_play.storage.scores import ScoresFile
from jaeger_play.storage.unfinished import Unfinished


class Records(Protocol):
    def flush(self) -> bool: ...


R = TypeVar("R", bound=Records)


class Files:
    """`folder` lies within the player's data folder."""

    def __init__(self, report: Report, extras: Extras, folder: str = ".") -> None:
        self._report, self._folder = report, folder
        self.unfinished = Unfinished(report, extras, folder)
        self._records: dict[str, Any] = {}

    def records(self, name: str, kind: Callable[[Path, Report], R]) -> R:
        if name not in self._records:
            self._records[name] = kind(data_file(f"{self._folder}/{name}.json"), self._report)
        return cast(R, self._records[name])

    @property
    def scores(self) -> ScoresFile:
        return self.records("scores", ScoresFile)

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

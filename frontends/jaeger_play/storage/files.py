"""The player's saves, scores and progress. Each is opened on first use, so a replay reads none."""

import functools

from jaeger_play.gameplay.extras import Extras
from jaeger_play.games.descent.progress import Progress
from jaeger_play.storage.autosave import CLASSIC, Autosave
from jaeger_play.storage.safe_file import Report
from jaeger_play.storage.scores import ScoresFile


class Files:
    def __init__(self, report: Report, extras: Extras) -> None:
        self._report, self._extras = report, extras
        self._autosaves: dict[str, Autosave] = {}

    def autosave(self, kind: str = CLASSIC) -> Autosave:
        if kind not in self._autosaves:
            self._autosaves[kind] = Autosave(self._report, kind, self._extras.resume)
        return self._autosaves[kind]

    @functools.cached_property
    def scores(self) -> ScoresFile:
        return ScoresFile(self._report)

    @functools.cached_property
    def progress(self) -> Progress:
        return Progress(self._report)

    def flush(self) -> None:
        """Write whatever the opened files lack."""
        for name in vars(self).keys() & {"scores", "progress"}:
            getattr(self, name).flush()

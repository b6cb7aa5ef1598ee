"""Keeping the result of a game that has ended, and choosing the screen that shows it."""

import datetime
from collections.abc import Callable

from jaeger_play.animation.effects import Effects
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.games.descent.run_over import RunOver
from jaeger_play.storage.autosave import CLASSIC, kind_of
from jaeger_play.storage.files import Files
from jaeger_play.storage.scores import Score
from jaeger_play.ui.screens.ending import Ending
from jaeger_play.ui.screens.menu import Button, Dial
from jaeger_play.ui.screens.screen import Host, Screen
from libjaeger.descent import is_descent, share_line, status


def end_screen(
    host: Host,
    effects: Effects,
    live: LiveGame,
    buttons: list[Button | Dial],
    on_back: Callable[[], None],
    files: Files | None,
) -> Screen:
    """With no `files`, nothing is kept. Only an escape scores."""
    game, shown = live.game, (host, effects, live, buttons, on_back)
    if is_descent(game):
        if files is None:
            return RunOver(*shown, share_line(game))
        record = files.progress.record(status(game).first_floor)
        return RunOver(*shown, files.progress.add_run(game).line, record)
    if files is None or game.ending != "escaped":
        return Ending(*shown, unfinished="Given up")
    difficulty, kind = live.difficulty.value if live.difficulty else "custom", kind_of(game)
    score = Score(
        gold=game.hedi.gold,
        total=live.total_gold,
        ticks=game.tick,
        difficulty=difficulty if kind == CLASSIC else f"{difficulty} {kind}",
        size=live.size,
        seed=str(game.seed),
        date=datetime.date.today().isoformat(),
    )
    files.scores.add(score)
    return Ending(*shown, files.scores.best(score.difficulty, score.size), score)

"""One game of a tournament: played on a worker, and judged at home."""

import pickle
import threading
from concurrent.futures import Future
from typing import NamedTuple

from libjaeger.bots.bot_process import BotProcess, ForfeitError
from libjaeger.bots.running import Outcome, Tally
from libjaeger.bots.serving import Allowance, Forfeit, Packed
from libjaeger.bots.standings import Match
from libjaeger.errors import ArgumentError, ReplayError
from libjaeger.game.actions import Action
from libjaeger.game.game import Game
from libjaeger.game.observation import Observation

_GAMES_FAULT = "met an error in the game itself"


class Played(NamedTuple):
    """The answers that the game took, and the digest that they led to."""

    answers: list[Action | str]
    digest: str = ""
    forfeit: Forfeit | None = None
    printed: str = ""


def play(
    entrant: Packed,
    pickled: bytes,
    tick_limit: int | None,
    allowance: Allowance,
    stop: threading.Event | None,
) -> Played:
    tally = Tally(pickle.loads(pickled))
    answers: list[Action | str] = []
    forfeit = None

    def checked(seen: Observation) -> Action | str:
        try:
            answers.append(tally.game._checked_action(bot(seen)))
        except ArgumentError as error:
            raise ForfeitError(Forfeit("answered with no action", str(error), str(error))) from None
        return answers[-1]

    with BotProcess(entrant, allowance, stop) as bot:
        try:
            tally.play_out(checked, tick_limit, least=20_000)
        except ForfeitError as error:
            forfeit = error.forfeit
        except (Exception, SystemExit) as error:
            forfeit = Forfeit.of(_GAMES_FAULT, error)
    return Played(answers[: tally.actions], tally.game.digest(), forfeit, bot.printed)


def judged(task: Future[Played], seed: int, start: Game, unplayed: Outcome) -> Match:
    """Only the answers count: they are played again here, on a game that no bot has been near.

    Nothing that goes wrong may cost everyone's results. A game that cannot be judged is a forfeit,
    with the outcome of one that was never played.
    """
    try:
        played = task.result()
    except Exception as error:
        played = Played([], forfeit=Forfeit.of("could not be run", error))
    tally, forfeit = Tally(start.copy()), played.forfeit
    try:
        for answer in played.answers:
            tally.play(answer)
        outcome = tally.outcome()
        if not forfeit and outcome.digest != played.digest:
            raise ReplayError("the same actions gave another game; check_mod may tell why")
    except (Exception, SystemExit) as error:
        outcome, forfeit = unplayed, forfeit or Forfeit.of(_GAMES_FAULT, error)
    cause, words, trace = forfeit or (None, "", "")
    return Match(
        seed=seed,
        score=outcome.score,
        outcome=outcome,
        game=tally.game,
        forfeit=cause,
        error=words,
        traceback=trace,
        printed=played.printed,
    )

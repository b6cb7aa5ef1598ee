"""Bots: callables from an `Observation` to an `Action`, and ways to run them."""

from libjaeger.bots.loading import load_bot
from libjaeger.bots.mod_check import Reached, check_mod
from libjaeger.bots.pacing import Bot, paced
from libjaeger.bots.reference import ReferenceBot
from libjaeger.bots.running import Outcome, play_out, run_bot
from libjaeger.bots.standings import Match, Standing, Standings
from libjaeger.bots.tournaments import tournament

__all__ = [
    "Bot",
    "Match",
    "Outcome",
    "Reached",
    "ReferenceBot",
    "Standing",
    "Standings",
    "check_mod",
    "load_bot",
    "paced",
    "play_out",
    "run_bot",
    "tournament",
]

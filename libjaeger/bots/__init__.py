"""Bots: callables from an `Observation` to an `Action`, and a way to run them."""

from libjaeger.bots.mod_check import check_mod
from libjaeger.bots.pacing import Bot, paced
from libjaeger.bots.reference import ReferenceBot
from libjaeger.bots.running import Outcome, play_out, run_bot

__all__ = ["Bot", "Outcome", "ReferenceBot", "check_mod", "paced", "play_out", "run_bot"]

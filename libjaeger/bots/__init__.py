"""Bots: callables from an `Observation` to an `Action`, and a way to run them."""

from libjaeger.bots.reference import ReferenceBot
from libjaeger.bots.running import Bot, Outcome, play_out, run_bot

__all__ = ["Bot", "Outcome", "ReferenceBot", "play_out", "run_bot"]

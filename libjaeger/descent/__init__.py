"""Descent: get rich or die trying. It is a mod, and uses only the engine's public names."""

from libjaeger.descent.cats import CAT_COUNT, Cat, Coat, cat
from libjaeger.descent.charms import CHARMS, Charm
from libjaeger.descent.daily import daily_seed, share_line
from libjaeger.descent.hearing import Sound
from libjaeger.descent.mod import MODS, new_game
from libjaeger.descent.players.player import Player
from libjaeger.descent.run import Light, Mood
from libjaeger.descent.story import DIARY, EPILOGUE, what_it_buys
from libjaeger.descent.tuning import FLOORS, VAULT, Tuning, first_floors
from libjaeger.descent.view import Baron, Lift, Status, is_descent, status

__all__ = [
    "CAT_COUNT",
    "CHARMS",
    "DIARY",
    "EPILOGUE",
    "FLOORS",
    "MODS",
    "VAULT",
    "Baron",
    "Cat",
    "Charm",
    "Coat",
    "Lift",
    "Light",
    "Mood",
    "Player",
    "Sound",
    "Status",
    "Tuning",
    "cat",
    "daily_seed",
    "first_floors",
    "is_descent",
    "new_game",
    "share_line",
    "status",
    "what_it_buys",
]

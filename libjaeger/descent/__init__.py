"""Descent: get rich or die trying. It is a mod, and uses only the engine's public names.

Its own events are each a `Happened`, for which `game.describe` has a caption if one is needed.

| name | data |
|---|---|
| "arrived" | the floor |
| "key taken", "gate shut", "lamp off", "lamp on", "wrong bean" | |
| "hoard taken", "gold found" (the lamp comes on over a pile) | the pieces |
| "light flickered", "light steadied", "light died" | |
| "battery changed" (by a cat, a mushroom or a grab) | the percent |
| "baron stirred", "baron woke", "baron hunted", "baron lost", "baron fled", "baron drawn" | |
| "baron came" (his wait in the dark is over), "baron lunged", "baron missed" | |
| "baron stepped" (within earshot) | the direction and the steps |
| "grabbed", "caught" (which kills) | |
| "cat met", "cat appeased" | its number |
| "mushroom smelt" (with the Field Guide) | "good" or "bad" |
| "charm chosen" (None if it is put back), "charm swapped", "charm taken", "charm left" | its key |
| "charm paid" | its key and the pieces |

A bot sees the Things "chair", "key", "hoard" and "baron", whose data is his mood, and these senses.

| sense | value |
|---|---|
| "floor", "light", "key", "charms" | The floor, the ticks of light left, and what Hedi holds. |
| "lit", "switch" | Whether he has light, and whether "lamp" can be used now. |
| "beans" | With no light, the direction, steps and colour of each bean in a straight line. |
| "hears baron", "hears key", "hears lift", "hears gold" | Its direction and steps, if in earshot. |
| "baron", "smells" | His mood while he is heard; with the Field Guide, a mushroom's kind. |
| "offer", "chosen", "leaving", "floor took", "light below" | Only in the lift. See `Lift`. |
"""

from libjaeger.descent.cats import CAT_COUNT, Cat, Coat, cat
from libjaeger.descent.charms import CHARMS, Charm
from libjaeger.descent.daily import daily_seed, share_line
from libjaeger.descent.hearing import Sound
from libjaeger.descent.mod import MODS, new_game
from libjaeger.descent.players.player import Player
from libjaeger.descent.run import Light, Mood
from libjaeger.descent.story import DIARY, epilogue, what_it_buys
from libjaeger.descent.tuning import FLOORS, VAULT, Tuning, first_floors
from libjaeger.descent.view import Baron, Lift, Status, is_descent, status

__all__ = [
    "CAT_COUNT",
    "CHARMS",
    "DIARY",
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
    "epilogue",
    "first_floors",
    "is_descent",
    "new_game",
    "share_line",
    "status",
    "what_it_buys",
]

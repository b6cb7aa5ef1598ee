"""A headless, deterministic maze-game engine."""

from libjaeger.checks import MAX_SEED
from libjaeger.errors import *
from libjaeger.formats import *
from libjaeger.formats.saved import encode_game, load_game, load_game_with_notes, save_game
from libjaeger.game.actions import Action, Reason
from libjaeger.game.entities import (
    Color,
    Encounter,
    Entity,
    Ghoulie,
    Gold,
    Hedi,
    HeldMushroom,
    Jellybean,
    Mushroom,
    MushroomKind,
)
from libjaeger.game.events import (
    BeanDropped,
    BeanEaten,
    BeanThrown,
    EncounterBegan,
    Escaped,
    Event,
    GhoulieAppeased,
    GhoulieFled,
    GhoulieMoved,
    GoldStolen,
    GoldTaken,
    MushroomFaded,
    MushroomPicked,
    Refused,
    Turned,
    Walked,
)
from libjaeger.game.game import Game
from libjaeger.game.observation import Observation, Sight
from libjaeger.game.policies import Policies, Policy, Situation, chase, flee, wander
from libjaeger.game.rules import TICKS_PER_SECOND, Rules
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth import *
from libjaeger.rng import Rng, Stream

__version__ = "0.1.0"

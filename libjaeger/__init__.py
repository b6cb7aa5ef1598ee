"""A headless, deterministic maze-game engine."""

from libjaeger.checks import MAX_SEED, printable
from libjaeger.errors import (
    ArgumentError,
    CannotExistError,
    FormatError,
    GameOverError,
    GaveUpError,
    GenerationError,
    JaegerError,
    LabyrinthError,
    LabyrinthWarning,
    ModError,
    PolicyError,
    ReplayError,
)
from libjaeger.formats import read as _read
from libjaeger.formats import write as _write
from libjaeger.formats.files import write_file
from libjaeger.formats.read import *  # noqa: F403
from libjaeger.formats.write import *  # noqa: F403
from libjaeger.game.actions import Action, Reason
from libjaeger.game.clock import TickClock
from libjaeger.game.difficulty import Difficulty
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
    Thing,
)
from libjaeger.game.events import (
    BeanDropped,
    BeanEaten,
    BeanThrown,
    EncounterBegan,
    Ended,
    EntityMoved,
    EntityPut,
    EntityRemoved,
    Escaped,
    Event,
    GhoulieAppeased,
    GhoulieFled,
    GhoulieMoved,
    GoldStolen,
    GoldTaken,
    Happened,
    LevelEntered,
    MushroomFaded,
    MushroomPicked,
    Refused,
    Turned,
    Walked,
)
from libjaeger.game.game import Game
from libjaeger.game.mods.mod import Gauge, Mod
from libjaeger.game.mods.turn import Turn
from libjaeger.game.observation import Observation, Sight
from libjaeger.game.policies import Policies, Policy, Situation, chase, flee, wander
from libjaeger.game.rules import TICKS_PER_SECOND, Rules
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth import (
    ALGORITHMS,
    MAX_CELLS,
    Labyrinth,
    Room,
    Shape,
    Tile,
    generate,
)
from libjaeger.rng import Rng, Stream
from libjaeger.saves.file import encode_game, load_game, load_game_with_notes, save_game
from libjaeger.saves.replay import Replay, verify_game
from libjaeger.user_code import import_file

__version__ = "0.1.0"

__all__ = [
    "ALGORITHMS",
    "MAX_CELLS",
    "MAX_SEED",
    "TICKS_PER_SECOND",
    "Action",
    "ArgumentError",
    "BeanDropped",
    "BeanEaten",
    "BeanThrown",
    "CannotExistError",
    "Cell",
    "Color",
    "Difficulty",
    "Direction",
    "Encounter",
    "EncounterBegan",
    "Ended",
    "Entity",
    "EntityMoved",
    "EntityPut",
    "EntityRemoved",
    "Escaped",
    "Event",
    "FormatError",
    "Game",
    "GameOverError",
    "Gauge",
    "GaveUpError",
    "GenerationError",
    "Ghoulie",
    "GhoulieAppeased",
    "GhoulieFled",
    "GhoulieMoved",
    "Gold",
    "GoldStolen",
    "GoldTaken",
    "Happened",
    "Hedi",
    "HeldMushroom",
    "JaegerError",
    "Jellybean",
    "Labyrinth",
    "LabyrinthError",
    "LabyrinthWarning",
    "LevelEntered",
    "Mod",
    "ModError",
    "Mushroom",
    "MushroomFaded",
    "MushroomKind",
    "MushroomPicked",
    "Observation",
    "Policies",
    "Policy",
    "PolicyError",
    "Reason",
    "Refused",
    "Replay",
    "ReplayError",
    "Rng",
    "Room",
    "Rules",
    "Shape",
    "Sight",
    "Situation",
    "Stream",
    "Thing",
    "TickClock",
    "Tile",
    "Turn",
    "Turned",
    "Walked",
    "chase",
    "encode_game",
    "flee",
    "generate",
    "import_file",
    "load_game",
    "load_game_with_notes",
    "printable",
    "save_game",
    "verify_game",
    "wander",
    "write_file",
]
__all__ += [*_read.__all__, *_write.__all__]

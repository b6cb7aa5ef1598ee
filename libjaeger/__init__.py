"""A headless, deterministic maze-game engine."""

from libjaeger.checks import MAX_SEED, TICKS_PER_SECOND, clock, counted, printable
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
    NewerFileError,
    PolicyError,
    ReplayError,
)
from libjaeger.films.film import Film, watch
from libjaeger.formats.files import write_file
from libjaeger.formats.read.grids.tiled.documents import linked_files
from libjaeger.formats.read.loading import load_labyrinth, load_level, parse_labyrinth, parse_level
from libjaeger.formats.read.masks import load_mask
from libjaeger.formats.write.as_json import to_json
from libjaeger.formats.write.pdf.book import save_book
from libjaeger.formats.write.pdf.single import to_pdf
from libjaeger.formats.write.pixels import png_size
from libjaeger.formats.write.png import to_png
from libjaeger.formats.write.saving import FORMATS, save_labyrinth, save_level
from libjaeger.formats.write.svg import to_svg
from libjaeger.formats.write.text import to_ascii, to_blocks, to_unicode
from libjaeger.formats.write.tiled.sheet import tile_sheet
from libjaeger.game.actions import Action, Reason
from libjaeger.game.ask import Ask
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
from libjaeger.game.rules import Rules
from libjaeger.game.setup import Level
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
from libjaeger.puzzles import make_book
from libjaeger.rng import Rng, Stream
from libjaeger.saves.file import encode_game, load_game, load_game_with_notes, save_game
from libjaeger.saves.replay import Replay, verify_game
from libjaeger.user_code import import_file

__version__ = "0.3.0"

__all__ = [
    "ALGORITHMS",
    "FORMATS",
    "MAX_CELLS",
    "MAX_SEED",
    "TICKS_PER_SECOND",
    "Action",
    "ArgumentError",
    "Ask",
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
    "Film",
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
    "Level",
    "LevelEntered",
    "Mod",
    "ModError",
    "Mushroom",
    "MushroomFaded",
    "MushroomKind",
    "MushroomPicked",
    "NewerFileError",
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
    "clock",
    "counted",
    "encode_game",
    "flee",
    "generate",
    "import_file",
    "linked_files",
    "load_game",
    "load_game_with_notes",
    "load_labyrinth",
    "load_level",
    "load_mask",
    "make_book",
    "parse_labyrinth",
    "parse_level",
    "png_size",
    "printable",
    "save_book",
    "save_game",
    "save_labyrinth",
    "save_level",
    "tile_sheet",
    "to_ascii",
    "to_blocks",
    "to_json",
    "to_pdf",
    "to_png",
    "to_svg",
    "to_unicode",
    "verify_game",
    "wander",
    "watch",
    "write_file",
]

"""A headless, deterministic maze-game engine."""

from libjaeger.checks import MAX_SEED
from libjaeger.errors import *
from libjaeger.formats import *
from libjaeger.game import *
from libjaeger.grid import Cell, Direction
from libjaeger.labyrinth import *
from libjaeger.rng import Rng, Stream

__version__ = "0.1.0"

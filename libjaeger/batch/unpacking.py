"""From one game's records to the engine's own objects."""

from libjaeger.batch.compiled.layout import GONE, Array, Struct
from libjaeger.game.entities import (
    Color,
    Encounter,
    Ghoulie,
    Gold,
    Hedi,
    HeldMushroom,
    Jellybean,
    Mushroom,
    MushroomKind,
)
from libjaeger.game.snapshot import Snapshot
from libjaeger.grid import DIRECTIONS, Cell
from libjaeger.labyrinth import Labyrinth

_COLORS, _KINDS = tuple(Color), tuple(MushroomKind)


def grid_of(cells: Array, cols: int) -> Array:
    """A view of each game's cells by rows and columns, without the barred ones round them."""
    return cells.reshape(*cells.shape[:-1], -1, cols + 1)[..., 1:-1, :-1]


def labyrinth_of(game: Struct, cells: Array, cols: int) -> Labyrinth:
    tiles = grid_of(cells, cols)["tile"].astype("u1")
    return Labyrinth._unchecked(tiles, _cell(game["entrance"], cols), DIRECTIONS[game["door"]])


def snapshot_of(game: Struct, cells: Array, ghoulies: Array, cols: int) -> Snapshot:
    def lying(field: str) -> list[tuple[Cell, int]]:
        values = cells[field]
        return [(_cell(place, cols), int(values[place])) for place in values.nonzero()[0].tolist()]

    living = {
        id: Ghoulie(_cell(place, cols), [_COLORS[triple >> bit & 3] for bit in (0, 2, 4)], sated)
        for id, (sated, place, triple) in enumerate(ghoulies[: game["ghoulies"]].tolist())
        if place != GONE
    }
    held = encounter = None
    if game["held"]:
        held = HeldMushroom(_KINDS[game["held"] - 1], game["held_until"])
    if (met := int(game["met"])) >= 0:
        encounter = Encounter(met, living[met].triple, int(game["progress"]), int(game["deadline"]))
    return Snapshot(
        hedi=Hedi(_cell(game["place"], cols), DIRECTIONS[game["facing"]], game["gold"], held),
        ghoulies=living,
        gold=tuple(Gold(cell, pieces) for cell, pieces in lying("gold")),
        mushrooms=tuple(Mushroom(cell, _KINDS[kind - 1]) for cell, kind in lying("mushroom")),
        jellybeans=tuple(Jellybean(cell, _COLORS[bean - 1]) for cell, bean in lying("bean")),
        rng=int(game["rng"]),
        tick=int(game["tick"]),
        over=bool(game["over"]),
        encounter=encounter,
    )


def _cell(place: int, cols: int) -> Cell:
    row, col = divmod(int(place), cols + 1)
    return Cell(row - 1, col)

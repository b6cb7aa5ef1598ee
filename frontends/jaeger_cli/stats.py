"""What `--stats` says about a labyrinth."""

from libjaeger import Cell, Labyrinth, Shape, Tile


def describe(labyrinth: Labyrinth) -> str:
    counts = {tile: labyrinth.masks.count(tile.value) for tile in Tile}
    cells = sum(counts.values())
    passages = sum(len(tile.sides) * count for tile, count in counts.items()) // 2
    entrance, steps = labyrinth.entrance, labyrinth.distances(labyrinth.entrance)

    def route_to(cell: Cell) -> str:
        unit = "step" if steps[cell] == 1 else "steps"
        return f"{steps[cell]} {unit}, to row {cell.row}, column {cell.col}"

    of_floor = "" if labyrinth.floor.all() else " of floor"
    door = "hatch" if labyrinth.hatch else "door"
    facts = {
        "size": f"{labyrinth.rows}x{labyrinth.cols}, {cells} cells{of_floor}",
        door: f"row {entrance.row}, column {entrance.col}, {labyrinth.door.name.lower()}",
        **{
            shape.value: sum(count for tile, count in counts.items() if tile.shape is shape)
            for shape in Shape
        },
        # A perfect maze has one passage fewer than cells, and each one more closes a loop.
        "loops": passages - cells + 1,
        **({"rooms": len(labyrinth.rooms)} if labyrinth.rooms else {}),
        "longest route": route_to(labyrinth.farthest()),
        **({"solution": route_to(labyrinth.goal)} if labyrinth.goal else {}),
        "difficulty": labyrinth.difficulty(),
    }
    return "".join(f"{name + ':':15}{fact}\n" for name, fact in facts.items())

"""What `--stats` says about a labyrinth."""

from libjaeger import Labyrinth, Shape, Tile


def describe(labyrinth: Labyrinth) -> str:
    counts = {tile: labyrinth.masks.count(tile.value) for tile in Tile}
    cells = labyrinth.rows * labyrinth.cols
    passages = sum(len(tile.sides) * count for tile, count in counts.items()) // 2
    entrance, goal = labyrinth.entrance, labyrinth.farthest()
    steps = labyrinth.distances(entrance)[goal]
    unit = "step" if steps == 1 else "steps"
    facts = {
        "size": f"{labyrinth.rows}x{labyrinth.cols}, {cells} cells",
        "door": f"row {entrance.row}, column {entrance.col}, {labyrinth.door.name.lower()}",
        **{
            shape.value: sum(count for tile, count in counts.items() if tile.shape is shape)
            for shape in Shape
        },
        # A perfect maze has one passage fewer than cells, and each one more closes a loop.
        "loops": passages - cells + 1,
        "longest route": f"{steps} {unit}, to row {goal.row}, column {goal.col}",
    }
    return "".join(f"{name + ':':15}{fact}\n" for name, fact in facts.items())

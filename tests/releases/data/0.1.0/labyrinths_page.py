from libjaeger import generate

labyrinth = generate(rows=4, cols=8, seed=1)
print(labyrinth)

from libjaeger import Direction, Labyrinth, Shape, Tile

small = Labyrinth([[6, 12, 4], [1, 3, 9]], entrance=(1, 0), door=Direction.WEST)

assert small.tile((0, 0)) is Tile.ES
assert small.tile((0, 0)).shape is Shape.CORNER
assert small.is_open((0, 0), Direction.EAST)
assert not small.is_open(small.entrance, small.door)  # The door is no open side.
assert small.tiles.shape == (2, 3)  # A read-only numpy array of masks.

assert small.distances(small.entrance).tolist() == [[1, 2, 5], [0, 3, 4]]
assert small.farthest() == (0, 2)
assert small.path((0, 0), (1, 1)) == [(0, 0), (0, 1), (1, 1)]

one_ring = generate(rows=6, cols=8, seed=1, shapes=[Shape.STRAIGHT, Shape.CORNER])
print(one_ring)

from libjaeger import CannotExistError

try:
    generate(rows=5, cols=5, seed=1, shapes=[Shape.STRAIGHT, Shape.CORNER])
except CannotExistError as error:
    print(error)  # ... a ring has an even number of cells

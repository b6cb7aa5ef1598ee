from libjaeger import generate, load_labyrinth, parse_labyrinth, save_labyrinth, to_unicode

labyrinth = generate(rows=3, cols=5, seed=7)
route = labyrinth.path(labyrinth.entrance, labyrinth.farthest())
drawing = to_unicode(labyrinth, route=route)
assert parse_labyrinth(drawing) == labyrinth

save_labyrinth(labyrinth, "maze.json")
assert load_labyrinth("maze.json") == labyrinth

import warnings

contest = """
o---o---o---o
|       | G |
o   o---o---o
| S         |
o---o---o---o
"""
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    mended = parse_labyrinth(contest)
assert "row 0, column 2 is walled off" in str(caught[0].message)
assert mended.entrance == (1, 0)

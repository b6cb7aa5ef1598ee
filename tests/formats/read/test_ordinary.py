"""Files of the kinds that people bring. The README beside them explains the right answers."""

import json
from pathlib import Path

import pytest

from libjaeger import FormatError, load_labyrinth, load_mask

FOLDER = Path(__file__).parents[1] / "data" / "ordinary"
CASES = json.loads((FOLDER / "expected.json").read_bytes())
REFUSED = {
    "no-route.txt": "'E' cannot be reached",
    "pyamaze.csv": "a table of each cell's open sides",
    "round.png": "round, hexagonal or freehand",
    "unknown-player.txt": "'&' could be it.*--start-letters",
}


@pytest.mark.parametrize("name", sorted(CASES.keys() - REFUSED.keys()))
def test_it_is_read_right(name):
    case = CASES[name]
    assert not case["may_refuse"]
    if case["read"] == "mask":
        cells = ["".join(".x"[it] for it in row) for row in load_mask(FOLDER / name).tolist()]
        assert cells == case["answers"][0]["cells"]
        return
    maze = load_labyrinth(FOLDER / name, strict=True, **case["options"])
    [answer] = [it for it in case["answers"] if (it["rows"], it["cols"]) == maze.tiles.shape]
    assert ["".join("#123456789abcdef"[it] for it in row) for row in maze.tiles] == answer["cells"]
    for end, cell in ("start", maze.entrance), ("goal", maze.goal):
        assert end not in answer or list(cell) in answer[end]


@pytest.mark.parametrize(("name", "cause"), REFUSED.items())
def test_it_is_refused_with_its_cause(name, cause):
    assert CASES[name]["may_refuse"]
    with pytest.raises(FormatError, match=cause):
        load_labyrinth(FOLDER / name)

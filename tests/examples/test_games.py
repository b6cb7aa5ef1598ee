"""The example games: each is short and sound, and can be won."""

import itertools

import pytest

from examples import chase, crates, keys_and_gates
from libjaeger import Action, Direction, FormatError, Reason, load_game, save_game
from libjaeger.bots import check_mod, paced
from tests.examples.running import EXAMPLES

COMPASS = {side.name[0]: side for side in Direction}


def go(game, side):
    """One walk, or a wait if it is None, at the pace of a player."""
    action = Action.WAIT if side is None else Action.walk(game.hedi.facing, side)
    for step in itertools.islice(
        paced(lambda _: action, game), 1 + game.rules.walk_ticks * bool(side)
    ):
        game.step(step)


def towards(game, cell):
    here, there = game.labyrinth.path(game.hedi.cell, cell)[:2]
    return next(side for side in Direction if here.neighbor(side) == there)


def cells_of(game, *kinds):
    return [thing.cell for kind in kinds for thing in game.things if thing.kind == kind]


@pytest.mark.parametrize("example", [keys_and_gates, chase, crates])
def test_it_is_short_and_keeps_its_state_in_the_game(example):
    source = (EXAMPLES / f"{example.__name__.partition('.')[2]}.py").read_text("utf-8")
    assert len(source.splitlines()) < 100
    check_mod(example.new_game, games=2, steps=120)
    assert example.new_game(1).score == 0


@pytest.mark.parametrize("seed", range(12))
def test_keys_open_the_gates_and_patience_passes_the_spikes(seed):
    game = keys_and_gates.new_game(seed)
    while not game.over:
        side = towards(game, cells_of(game, "brass key", "jade key", "stairs")[0])
        assert game.is_open(game.hedi.cell, side)
        trap = game.hedi.cell.neighbor(side) in cells_of(game, "plate", "spikes")
        go(game, None if trap and game.tick % 90 > 40 else side)
    assert (game.ending, game.memory("keys-and-gates")["lives"], game.score) == ("won", 3, 5)


@pytest.mark.parametrize("seed", range(12))
def test_the_second_key_lies_between_the_gates(seed):
    game = keys_and_gates.new_game(seed)
    key, first, second = cells_of(game, "jade key", "brass gate", "jade gate")
    way = game.labyrinth.path(game.hedi.cell, key)
    assert (first in way, second in way) == (True, False)


def test_a_gate_stops_him_and_standing_on_a_trap_kills():
    game = keys_and_gates.new_game(7)
    [gate] = cells_of(game, "brass gate")
    while game.hedi.cell.distance(gate) > 1 or game.is_open(game.hedi.cell, towards(game, gate)):
        go(game, towards(game, gate))
    assert game.refusal(Action.walk(game.hedi.facing, towards(game, gate))) is Reason.SHUT
    trap = cells_of(game, "plate", "spikes")[0]
    while not game.over:
        go(game, None if game.hedi.cell == trap else towards(game, trap))
    assert game.ending == "spiked"


def chased(seed):
    """Makes for the nearest food, and keeps out of a hound's reach."""
    game = chase.new_game(seed)
    while not game.over:
        hounds = [t.cell for t in game.things if game.as_seen(t)[0] == "hound"]

        def cost(side, hounds=hounds):
            steps = game.labyrinth.distances(game.hedi.cell.neighbor(side))
            food = min(steps[cell] for cell in cells_of(game, "crumb", "pellet"))
            return food + 99 * any(steps[cell] <= 1 for cell in hounds)

        go(game, min(game.labyrinth.tile(game.hedi.cell).sides, key=cost))
    assert (game.score == 72) == (game.ending == "won")
    return game.ending


def test_the_chase_is_won_by_running_and_lost_by_standing():
    assert [chased(seed) for seed in range(6)].count("won") >= 3
    game = chase.new_game(7)
    while not game.over:
        before = cells_of(game, "hound")
        go(game, None)
        moves = zip(before, cells_of(game, "hound"), strict=True)
        assert all(len(game.labyrinth.path(*move)) <= 2 for move in moves)
    assert game.ending == "caught"


SOLUTIONS = (
    "EEENENWWWSWSEEWNNEESS",
    "NNEENNWWWSWWSSEEWWNNEESEEESEENWSWSWWNSWWNENEWNNEEESS",
    "NEEENWENNWWNWSWSWWSSEEEENNSEENNWWSWENNWSWWNWSSSNNWWWSSEESEEWNNSWWWNNEEENES",
)


def walk(game, initials):
    for initial in initials:
        game.step(Action.walk(game.hedi.facing, COMPASS[initial]))


def sokoban(tmp_path, content):
    (tmp_path / "levels.txt").write_bytes(content)
    return crates.new_game(0, tmp_path / "levels.txt")


def test_each_level_of_the_crates_leads_to_the_next():
    game = crates.new_game(0)
    for solved, solution in enumerate(SOLUTIONS):
        if solved:
            assert (game.score, game.over) == (solved, False)
            game.step("answer 1")
        walk(game, solution)
    assert (game.ending, game.score) == ("won", 3)


@pytest.mark.parametrize("row", [b"#@$$..#", b"#.@$###"])
def test_a_crate_is_stopped_by_a_crate_or_a_wall(tmp_path, row):
    game = sokoban(tmp_path, b"#######\n%b\n#######" % row)
    assert game.refusal(Action.walk(game.hedi.facing, Direction.EAST)) is Reason.SHUT


def test_to_start_over_puts_the_crates_back():
    game = crates.new_game(0)
    before = cells_of(game, "crate"), game.hedi.cell
    walk(game, "EEE")
    assert cells_of(game, "crate") != before[0]
    game.step("start over")
    assert (cells_of(game, "crate"), game.hedi.cell) == before


TWO = "Título\n\n; 1\n#####\n#@$.#\n#####\nAuthor: A\n\n'Two'\n ####\n##  ##\n#+$ *#\n#   ##\n#####"


@pytest.mark.parametrize(
    "content",
    [
        TWO.encode(),
        TWO.encode("latin-1"),
        TWO[13:].replace("\n", "\r\n").encode("utf-8-sig"),
        TWO.replace(" ", "-").encode(),
        TWO.replace(" ", "_").encode(),
    ],
    ids=range(5),
)
def test_a_file_of_levels_is_played_and_its_saved_game_needs_no_file(tmp_path, content):
    game = sokoban(tmp_path, content)
    walk(game, "E")
    save_game(game, tmp_path / "saved.json")
    game = load_game(tmp_path / "saved.json", mods=crates.new_game(0).mods)
    game.step("answer 1")
    walk(game, "SEENW")
    assert (game.ending, game.score) == ("won", 2)


def test_a_fault_in_a_later_level_is_named_at_once(tmp_path):
    with pytest.raises(FormatError, match="'x' is not in the legend"):
        sokoban(tmp_path, TWO.replace("#+$", "#+x").encode())

"""jaeger-gen makes levels and converts them."""

import json
from pathlib import Path

import pytest

from jaeger_options.order import Order
from libjaeger import Game, generate, load_level, save_level, to_ascii, to_json
from tests.formats.levels import FULL, all_of


def test_a_level_is_converted_whole(gen):
    save_level(FULL, "a.tmj")
    assert gen("--from a.tmj --entities -o b.json").stderr == ""
    gen("--from b.json --solve -o c.tmj")
    assert all_of(load_level("b.json")) == all_of(load_level("c.tmj")) == all_of(FULL)
    assert gen("--from c.tmj").stdout == to_ascii(FULL.labyrinth, entities=FULL.entities)


@pytest.mark.parametrize("output", ["-o a.tmj", "-o a.json", "--format level -o a.json"])
def test_entities_give_the_level_that_the_seed_plays(gen, output):
    gen(f"--seed 7 --entities {output}")
    labyrinth, entities = load_level(output.split()[-1])
    assert Game(labyrinth, seed=7, entities=entities).digest() == Game.new(seed=7).digest()


def test_a_map_without_entities_is_a_labyrinth(gen):
    gen("--seed 7 -o a.tmj")
    assert gen("--from a.tmj --format json").stdout == to_json(generate(rows=12, cols=16, seed=7))
    assert json.loads(gen("--from a.tmj --format level").stdout)["entities"] is None


def test_an_order_has_entities_only_from_a_file(gen):
    save_level(FULL, "a.json")
    Path("b.json").write_text(to_json(FULL.labyrinth, entities=FULL.entities))
    assert Order().level(7) == (Order().labyrinth(7), None)
    assert Order(source="b.json").level(7) == FULL
    level = Order(source="a.json", goal=(0, 0)).level(7)
    assert level == FULL and level.labyrinth.goal == (0, 0)

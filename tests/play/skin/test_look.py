import re
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from jaeger_play.render.cards import sprite
from jaeger_play.skin.look import SHAPES, Look, checked_looks
from libjaeger import ArgumentError, Thing
from tests.play.gameplay.scripted import modded


def test_a_colour_may_be_written_in_three_ways():
    assert (
        Look("key", color="#ffd700")
        == Look("key", color="gold")
        == Look("key", color=(255, 215, 0))
    )


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"shape": "kye"}, "is it 'key'"),
        ({"shape": ["key"]}, "there is no shape"),
        ({"shape": "bomb.png"}, "write picture='bomb.png'"),
        ({}, "needs a shape or a picture"),
        *(
            ({"shape": "key", "color": it}, "color must be")
            for it in ("glod", (1, 2), (0.5, 0.5, 0.5), (0, 0, 256), 7)
        ),
        *(({"shape": "key", "size": it}, "size must be") for it in (0, float("nan"), "big")),
        ({"shape": "key", "glow": 2}, "glow must be a number from 0 to 1"),
        ({"shape": "key", "label": 3}, "label must be"),
        ({"shape": "key", "picture": "a.png"}, "not both"),
        ({"picture": "missing.png"}, "missing.png: No such file"),
        ({"picture": __file__}, "not a picture"),
        ({"picture": 3}, "a path or a Pillow image"),
        ({"picture": Image.new("RGBA", (4, 4))}, "wholly transparent"),
    ],
)
def test_a_mistake_is_named_at_once(arguments, words):
    with pytest.raises(ArgumentError, match=words):
        Look(**arguments)


@pytest.mark.parametrize("looks", [[Look("key")], {"key": "key"}, {1: Look("key")}])
def test_looks_are_a_dict_of_kinds_and_looks(looks):
    with pytest.raises(ArgumentError, match="looks"):
        checked_looks(looks)


def test_a_picture_keeps_its_proportions_and_stands_on_the_floor(tmp_path):
    Image.new("RGB", (8, 4), "red").save(tmp_path / "wide.png")
    top, bottom = np.split(sprite(Look(picture=tmp_path / "wide.png").picture)[0], 2)
    assert not top.any()
    assert (bottom == (255, 0, 0, 255)).all()


def test_a_thing_has_the_look_of_what_it_is_shown_as():
    def shows(turn, thing):
        return {"mimic": ("chest", None), "trap": None}.get(thing.kind, (thing.kind, None))

    things = [Thing((0, 1), kind) for kind in ("mimic", "trap", "odd")]
    live = modded(*things, looks={"chest": Look("chest")}, shows=shows)
    mimic, trap, odd = map(live.look_of, live.game.things)
    assert (mimic, trap, odd.shape, odd.label) == (Look("chest"), None, "marker", "odd")


def test_a_look_needs_no_graphics():
    code = "import sys, jaeger_play.skin.look; sys.exit('pyglet' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_its_help_lists_every_shape():
    assert {*SHAPES} <= {*re.findall(r"\w+", Look.__doc__)}

"""Every writer draws Things, so that their kinds can be told apart."""

import io
import json
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from libjaeger import (
    Thing,
    parse_labyrinth,
    to_ascii,
    to_blocks,
    to_json,
    to_pdf,
    to_png,
    to_svg,
    to_unicode,
)
from tests.formats.samples import QUICK, SAMPLE, labyrinths, shaped_labyrinths, whole
from tests.formats.write.pictures import cell_of, grey

THINGS = [Thing((0, 0), "key", (1, "a")), Thing((0, 1), "gate"), Thing((0, 0), "<i>&ü钥")]
KINDS = st.sampled_from(["key", "End", "Start", "#", "a |", ":::", '{"a', "+---+", "o", "A", "█"])


def test_text_has_a_letter_for_each_kind_and_a_legend():
    lines = to_ascii(SAMPLE, entities=THINGS).splitlines()
    assert lines[1] == "|ki   a |       |"
    assert lines[-4:] == ["", 'i = "<i>&\\u00fc\\u94a5"', 'a = "gate"', 'k = "key"']


@settings(QUICK, max_examples=50)
@given(labyrinths() | shaped_labyrinths(), st.lists(KINDS, min_size=1), st.integers(0, 2))
def test_a_drawing_full_of_things_reads_back(labyrinth, kinds, many):
    kinds += [f"kind {n}" for n in range(20 * many)]
    cells = np.argwhere(labyrinth.floor).tolist()
    things = [Thing(cells[n % len(cells)], kinds[n % len(kinds)]) for n in range(3 * len(kinds))]
    for write in to_ascii, to_unicode, to_blocks:
        for exact in {True, labyrinth.hatch or not labyrinth.floor.all()}:
            bare = parse_labyrinth(write(labyrinth), exact=exact)
            assert whole(parse_labyrinth(write(labyrinth, entities=things), exact=exact)) == whole(
                bare
            )


def test_json_has_their_kind_and_data():
    assert json.loads(to_json(SAMPLE, entities=THINGS[:2]))["entities"] == [
        {"type": "thing", "cell": [0, 0], "kind": "key", "data": [1, "a"]},
        {"type": "thing", "cell": [0, 1], "kind": "gate"},
    ]


def test_svg_and_pdf_name_them_in_a_legend():
    words = set(ElementTree.fromstring(to_svg(SAMPLE, entities=THINGS)).itertext())
    assert words >= {thing.kind for thing in THINGS}
    text = PdfReader(io.BytesIO(to_pdf(SAMPLE, entities=THINGS))).pages[0].extract_text()
    assert "gate" in text and "key" in text and "<i>&ü" in text


@pytest.mark.parametrize("count", [12, 500])
def test_kinds_differ_in_greyscale_and_the_legend_is_bounded(count):
    things = [Thing(divmod(n, 4), f"kind {n:03}") for n in range(12)]
    things += [Thing((2, 3), f"more {n}") for n in range(count - 12)]
    picture = grey(to_png(SAMPLE, entities=things, goal=False, cell_pixels=40))
    middles = {(cell_of(picture, thing.cell, 40)[8:-8, 8:-8] < 90).tobytes() for thing in things}
    assert len(middles) == 12
    assert 5 < len(picture) / 40 <= 5 + min(count, 37) and picture[200:].min() < 90

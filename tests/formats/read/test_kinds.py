"""Which reader gets a file, and how the rest are refused."""

import gzip
import random

import pytest

from libjaeger import FormatError, generate, parse_labyrinth, to_ascii, to_json
from tests.formats.samples import BLOCKS, POSTS, SAMPLE, edited


@pytest.mark.parametrize(
    "text",
    ["####\n#  #\n####", "#A #\n## #\n#B #", "  ####\n###  #\n#    #\n######"],
    ids=["a whole border", "both ends", "a ragged border"],
)
def test_blocks_that_do_not_alternate_are_squares(text):
    labyrinth = parse_labyrinth(text, strict=True)
    assert (labyrinth.rows, labyrinth.cols) == (text.count("\n") + 1, len(text.split("\n")[-1]))


def test_blocks_that_may_be_cut_off_need_the_option():
    text = "".join(BLOCKS.splitlines(keepends=True)[:6])
    with pytest.raises(FormatError, match=r"no bottom wall.*squares=True \(--squares\)"):
        parse_labyrinth(text)
    assert parse_labyrinth(text, squares=True).tiles.shape == (6, 9)


@pytest.mark.parametrize("stray", "#%")
def test_damaged_posts_are_never_squares(stray):
    with pytest.raises(FormatError, match="line 2, column 9: expected a wall"):
        parse_labyrinth(edited(POSTS, (2, 3, "S"), (2, 15, "E"), (2, 9, stray)))


def test_two_grids_are_refused():
    with pytest.raises(FormatError, match=r"line 9.*: a second"):
        parse_labyrinth(BLOCKS + "\n" + BLOCKS)
    with pytest.raises(FormatError, match="line 9: a second grid"):
        parse_labyrinth(BLOCKS + "\n" + BLOCKS, squares=True)


@pytest.mark.parametrize("text", [POSTS, to_json(SAMPLE)])
def test_thin_walls_are_no_squares(text):
    with pytest.raises(FormatError, match="thin walls"):
        parse_labyrinth(text, squares=True)


@pytest.mark.parametrize("size", [256, 1024, 5000])
def test_a_binary_file_is_refused_in_plain_words(size):
    for seed in range(10):
        noise = random.Random(seed).randbytes(size)
        for content in (noise, gzip.compress(noise, mtime=0), b"\x7fELF" + bytes(size)):
            with pytest.raises(
                FormatError, match=r"^this is (a binary file|not text), [-a-z0-9 ]*$"
            ):
                parse_labyrinth(content)


@pytest.mark.parametrize(
    "text",
    ["Up 50% today,\nand 20% then.", "name,age\nGert,41\n", "\x1b[2J" * 9999, "1,0\n1,\x1b[2J" * 2],
    ids=range(4),
)
def test_other_text_is_refused_briefly_and_escaped(text):
    with pytest.raises(FormatError) as caught:
        parse_labyrinth(text)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 300


def test_a_shaded_drawing_needs_no_option_and_is_not_read_cut_off():
    labyrinth = generate(mask=[[0, 1, 1, 0], [1, 1, 1, 1], [0, 1, 1, 0]], seed=2)
    text = to_ascii(labyrinth)
    assert parse_labyrinth(f"Cross\n-----\n{text}size: 3x4\n", strict=True) == labyrinth
    for lost in (1, 4, 20):
        with pytest.raises(FormatError):
            parse_labyrinth(text[: -lost - 1], strict=True)


def test_a_script_with_comments_and_capitals_is_no_labyrinth():
    with pytest.raises(FormatError):
        parse_labyrinth("#!/bin/sh\nS=1 # x\nE=$(($S+1)) ## y\n")


@pytest.mark.parametrize(
    "start", ["%PDF-1.4\n1 0 obj\n<< >>\n%%EOF", "<svg>", '<?xml version="1.0"?>\n<svg>']
)
def test_a_vector_picture_is_named(start):
    for content in (start, start.encode()):
        with pytest.raises(FormatError, match="PDF or SVG"):
            parse_labyrinth(content)

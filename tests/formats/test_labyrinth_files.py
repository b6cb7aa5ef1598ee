"""`save_labyrinth` and `load_labyrinth`."""

import errno
import io
import os

import pytest

from libjaeger import (
    ArgumentError,
    FormatError,
    load_labyrinth,
    parse_labyrinth,
    save_labyrinth,
    to_ascii,
    to_json,
    to_svg,
    to_unicode,
)
from tests.formats.samples import SAMPLE


@pytest.mark.parametrize(
    ("name", "format", "write"),
    [
        ("a.txt", None, to_ascii),
        ("a.JSON", None, to_json),
        ("a.svg", None, to_svg),
        ("a.maze", "unicode", to_unicode),
    ],
)
def test_the_name_or_the_keyword_picks_the_format(tmp_path, name, format, write):
    route = [(1, 3), (1, 2)]
    save_labyrinth(SAMPLE, tmp_path / name, format=format, route=route)
    assert (tmp_path / name).read_bytes() == write(SAMPLE, route=route).encode()


@pytest.mark.parametrize(("name", "format"), [("a.png", None), ("a", None), ("a.txt", "png")])
def test_an_unknown_format_is_refused(tmp_path, name, format):
    with pytest.raises(ArgumentError, match="format"):
        save_labyrinth(SAMPLE, tmp_path / name, format=format)
    assert not list(tmp_path.iterdir())


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "a.txt"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        save_labyrinth(SAMPLE, path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_an_open_file_can_be_read():
    assert load_labyrinth(io.BytesIO(to_unicode(SAMPLE).encode())) == SAMPLE


def test_a_refusal_names_the_file(tmp_path):
    (tmp_path / "torn.txt").write_text(to_ascii(SAMPLE)[:42])
    with pytest.raises(FormatError, match=r"torn\.txt: line 3, column 9"):
        load_labyrinth(tmp_path / "torn.txt")


@pytest.mark.parametrize("wrong", [None, 3, io.StringIO("+")])
def test_what_is_neither_text_nor_file_is_refused(wrong):
    for read in (parse_labyrinth, load_labyrinth):
        with pytest.raises(ArgumentError, match="must be"):
            read(wrong)

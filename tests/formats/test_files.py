"""`save_labyrinth`, `load_labyrinth` and `write_file`."""

import errno
import io
import os
import pickle
import time
from pathlib import Path

import pytest

from libjaeger import (
    ArgumentError,
    FormatError,
    load_labyrinth,
    parse_labyrinth,
    save_labyrinth,
    to_ascii,
    to_json,
    to_pdf,
    to_png,
    to_svg,
    to_unicode,
    write_file,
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


@pytest.mark.parametrize(("name", "format"), [("a.gif", None), ("a", None), ("a.txt", "gif")])
def test_an_unknown_format_is_refused(tmp_path, name, format):
    with pytest.raises(ArgumentError, match="format"):
        save_labyrinth(SAMPLE, tmp_path / name, format=format)
    assert not list(tmp_path.iterdir())


def test_options_go_to_the_formats_writer(tmp_path):
    save_labyrinth(SAMPLE, tmp_path / "a.png", cell_pixels=9)
    assert (tmp_path / "a.png").read_bytes() == to_png(SAMPLE, cell_pixels=9)
    save_labyrinth(SAMPLE, tmp_path / "a.pdf", paper="letter")
    assert (tmp_path / "a.pdf").read_bytes() == to_pdf(SAMPLE, paper="letter")
    with pytest.raises(ArgumentError, match="svg has no option 'paper'"):
        save_labyrinth(SAMPLE, tmp_path / "a.svg", paper="a4")


@pytest.mark.parametrize("name", ["\x1b[2J/a", "x" * 100_000], ids=["escape", "long"])
@pytest.mark.parametrize("suffix", [".txt", ".tmj"])
def test_an_os_error_keeps_a_name_whole_but_shows_it_safely(tmp_path, name, suffix):
    path = str(tmp_path / name) + suffix
    for use in (load_labyrinth, lambda path: save_labyrinth(SAMPLE, path)):
        with pytest.raises(OSError) as caught:
            use(path)
        error = pickle.loads(pickle.dumps(caught.value))
        assert error.filename == path
        assert str(error).isprintable() and len(str(error)) < 200


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_file_that_is_held_for_a_moment_is_waited_for(tmp_path, monkeypatch, method):
    def held(*arguments):
        if "xb" not in arguments and len(pauses) < holds:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*arguments)

    def round_trip():
        save_labyrinth(SAMPLE, tmp_path / "a.json")
        return load_labyrinth(tmp_path / "a.json")

    round_trip()  # The first reading opens the files of a library too.
    real, pauses, holds = getattr(Path, method), [], 3
    monkeypatch.setattr(Path, method, held)
    monkeypatch.setattr(time, "sleep", pauses.append)
    assert round_trip() == SAMPLE
    holds = 1000
    with pytest.raises(PermissionError, match=r"a\.json"):
        round_trip()
    assert sum(pauses) < 1
    assert [file.name for file in tmp_path.iterdir()] == ["a.json"]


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


def test_an_open_file_can_be_written():
    save_labyrinth(SAMPLE, stream := io.BytesIO(), format="unicode")
    assert stream.getvalue() == to_unicode(SAMPLE).encode()
    with pytest.raises(ArgumentError, match="format"):
        save_labyrinth(SAMPLE, stream)
    with pytest.raises(ArgumentError, match="'wb' mode"):
        save_labyrinth(SAMPLE, io.StringIO(), format="ascii")


def test_a_switch_is_true_or_false():
    with pytest.raises(ArgumentError, match="strict must be a bool"):
        parse_labyrinth(to_ascii(SAMPLE), strict="no")
    with pytest.raises(ArgumentError, match="strict must be a bool"):
        load_labyrinth(io.BytesIO(), strict="no")
    with pytest.raises(ArgumentError, match="goal must be a bool"):
        to_svg(SAMPLE, goal=(1, 1))


@pytest.mark.parametrize("content", [bytearray(b"ab"), memoryview(b"ab"), [b"a", bytearray(b"b")]])
def test_any_kind_of_bytes_can_be_written(tmp_path, content):
    write_file(tmp_path / "a", content)
    assert (tmp_path / "a").read_bytes() == b"ab"


@pytest.mark.parametrize("content", ["text", "", None, 3, [b"a", "b"]])
def test_what_is_not_bytes_is_refused(tmp_path, content):
    with pytest.raises(ArgumentError, match="content must be bytes"):
        write_file(tmp_path / "a", content)
    assert not list(tmp_path.iterdir())


def test_an_error_in_making_the_content_keeps_its_own_name(tmp_path):
    with pytest.raises(FileNotFoundError, match="missing"):
        write_file(tmp_path / "a", (path.read_bytes() for path in [tmp_path / "missing"]))


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX's permissions")
def test_a_file_keeps_its_permissions_and_a_new_one_gets_the_usual(tmp_path):
    (tmp_path / "usual").touch()
    (tmp_path / "own").touch(0o600)
    for name in "new", "own":
        write_file(tmp_path / name, b"a")
    usual, new, own = ((tmp_path / name).stat().st_mode for name in ("usual", "new", "own"))
    assert (new, own & 0o777) == (usual, 0o600)

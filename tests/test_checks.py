"""What comes from outside is made fit for a message."""

from pathlib import Path

import pytest

from libjaeger import printable


@pytest.mark.parametrize("name", ["maze.txt", "Jäger's maze (2).txt", "C:\\mazes\\a.txt"])
def test_a_plain_name_is_left_alone(name):
    assert printable(name) == name
    assert printable(Path(name)) == name


@pytest.mark.parametrize("name", ["a\x1b[2Jb", "a\nb", "a\u202eb", "a\udcffb", ""])
def test_an_odd_name_is_quoted_and_escaped(name):
    assert printable(name) == repr(name)


@pytest.mark.parametrize("filler", ["x", "\x1b"])
def test_a_long_name_keeps_its_two_ends(filler):
    text = printable(f"first{filler * 100_000}last.txt")
    assert text.startswith("'first") and text.endswith("last.txt'")
    assert len(text) <= 100 and text.isprintable()

"""Books and single pages, read by another library and drawn by Poppler."""

import io
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import reportlab
from PIL import Image
from pypdf import PdfReader

from libjaeger import ArgumentError, generate, save_book, to_pdf, to_png
from tests.formats.write.pictures import DUNGEON, grey

PUZZLES = [generate(rows=5, cols=6, seed=seed) for seed in range(8)]
HAS_DEJAVU = sys.platform == "linux" and Path("/usr/share/fonts/truetype/dejavu").exists()


def book(labyrinths=PUZZLES, **keywords):
    save_book(labyrinths, stream := io.BytesIO(), **keywords)
    return PdfReader(stream)


def lines_on(page):
    """The ends of every straight line, in the units of its picture."""
    return re.findall(rb"(?m)^(\d+ \d+ m \d+ \d+) l$", page.get_contents().get_data())


def alone(labyrinth, **keywords):
    [page] = PdfReader(io.BytesIO(to_pdf(labyrinth, **keywords))).pages
    return page


def test_puzzles_rise_in_difficulty_and_their_answers_follow_in_order():
    _, *pages, answers, more_answers = book(iter(PUZZLES)).pages
    rising = sorted(PUZZLES, key=lambda each: each.difficulty())
    assert rising != PUZZLES
    for number, (page, labyrinth) in enumerate(zip(pages, rising, strict=True), 1):
        assert page.extract_text().startswith(f"Puzzle {number}\n")
        assert lines_on(page) == lines_on(alone(labyrinth)) != []
        assert not page.images
    solved = [line for each in rising for line in lines_on(alone(each, route=each.solution()))]
    assert lines_on(answers) + lines_on(more_answers) == solved
    assert re.findall(r"Puzzle (\d)", more_answers.extract_text()) == ["7", "8"]


def test_fine_puzzles_get_bigger_answers():
    assert len(book([generate(rows=90, cols=60, seed=1)] * 2).pages) == 5


@pytest.mark.parametrize(("paper", "points"), [("a4", [595, 842]), ("Letter", [612, 792])])
def test_paper(paper, points):
    for page in book(PUZZLES[:1], paper=paper).pages:
        assert [round(side) for side in page.mediabox[2:]] == points


@pytest.mark.parametrize(
    "title",
    [
        "Jäger (<b>) \\ & Co",
        pytest.param(
            "Лабиринты Łódź", marks=pytest.mark.skipif(not HAS_DEJAVU, reason="needs DejaVu")
        ),
    ],
)
def test_a_title_stays_text(title):
    reader = book(PUZZLES[:1], title=title)
    assert reader.metadata.title == title
    assert title in reader.pages[0].extract_text()
    assert title in alone(PUZZLES[0], title=title).extract_text()


def test_a_font_of_ones_own():
    italic = Path(reportlab.__file__).with_name("fonts") / "VeraIt.ttf"
    assert b"Oblique" in to_pdf(PUZZLES[0], title="Ada", font=italic)
    with pytest.raises(ArgumentError, match=r"that font lacks the title's 'Я'"):
        to_pdf(PUZZLES[0], title="Я", font=italic)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"title": "迷路"}, r"U\+8FF7.*--font"),
        ({"title": "מבוך"}, "left to right"),
        ({"title": "a\x1b"}, r"U\+001B"),
        ({"title": "a" * 101}, "at most 100"),
        ({"title": None}, "title must be a str"),
        ({"paper": "a5"}, "a4, letter"),
        ({"font": __file__}, "not a font"),
        ({"labyrinths": []}, "from 1 to"),
        ({"labyrinths": PUZZLES[0]}, "a list of"),
        ({"labyrinths": [7]}, "must be a Labyrinth"),
    ],
)
def test_a_refusal_names_the_cause_and_writes_nothing(tmp_path, keywords, message):
    with pytest.raises(ArgumentError, match=message):
        save_book(**{"labyrinths": PUZZLES, "path": tmp_path / "a.pdf"} | keywords)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Debian's package poppler-utils")
def test_a_page_looks_like_the_png():
    route = DUNGEON.solution()
    command = ["pdftoppm", "-r", "100", "-gray"]
    page = subprocess.check_output(command, input=to_pdf(DUNGEON, route=route))
    image = Image.open(io.BytesIO(page))
    image = image.crop(image.point(lambda shade: 255 * (shade < 200)).getbbox())
    png = grey(to_png(DUNGEON, route=route, cell_pixels=20))
    assert abs(np.asarray(image.resize(png.shape[::-1])) - png).mean() < 6

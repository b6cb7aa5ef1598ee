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
from libjaeger.formats.write.pdf.paper import Paper
from tests.formats.write.pictures import DUNGEON, grey, lines_on

PUZZLES = [generate(rows=5, cols=6, seed=seed) for seed in range(8)]
HAS_DEJAVU = sys.platform == "linux" and Path("/usr/share/fonts/truetype/dejavu").exists()


def book(labyrinths=PUZZLES, **keywords):
    save_book(labyrinths, stream := io.BytesIO(), **keywords)
    return PdfReader(stream)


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


def test_one_fine_puzzle_leaves_the_other_answers_small():
    assert len(book([*PUZZLES[:6] * 2, generate(rows=90, cols=60, seed=1)]).pages) == 1 + 13 + 2 + 1


def painting(page):
    """Each operator with its operands, and the scale and line width in force."""
    state, saved = (1, 1), []
    for operands, operator in page.get_contents().operations:
        if operator == b"q":
            saved.append(state)
        elif operator == b"Q":
            state = saved.pop()
        elif operator == b"cm":
            state = state[0] * abs(operands[0]), state[1]
        elif operator == b"w":
            state = state[0], operands[0]
        yield operator, operands, *state


def test_a_book_for_a_print_shop_has_black_ink_only_and_no_hairline():
    fine = generate(rows=100, cols=80, seed=1, goal="opposite")
    pages = book([DUNGEON, *PUZZLES[:4], fine], paper="6x9in", black=True, wall_width=3).pages
    steps = [step for page in pages for step in painting(page)]
    assert min(scale * width for op, _, scale, width in steps if op in (b"S", b"B", b"B*")) >= 0.75
    assert not {op for op, *_ in steps} & {b"rg", b"RG", b"k", b"K", b"sc", b"scn"}
    assert {operands[0] for op, operands, *_ in steps if op == b"g"} > {0, 1}


@pytest.mark.parametrize(("pages", "inches"), [(24, 0.375), (151, 0.5), (501, 0.75), (828, 0.875)])
@pytest.mark.parametrize("name", ["4x6in", "6x9in", "a4"])
def test_the_inner_margin_suits_the_page_count(name, pages, inches):
    paper = Paper.named(name)
    odd, even = (paper.inside(page, pages) for page in (3, 4))
    assert odd.left == pytest.approx(paper.width - even.right)
    assert odd.left >= inches * 25.4
    assert odd.left > even.left >= 0.25 * 25.4


def test_pages_are_numbered_at_their_outer_corners():
    for number, page in enumerate(book(PUZZLES[:2]).pages[1:], 2):
        places = {}
        page.extract_text(visitor_text=lambda text, _, tm, *__, at=places: at.update({text: tm[4]}))
        [x] = (x for text, x in places.items() if text.strip() == str(number))
        assert x > 500 if number % 2 else x < 60


@pytest.mark.parametrize(
    ("paper", "points"),
    [
        ("a4", [595, 842]),
        ("Letter", [612, 792]),
        ("6x9in", [432, 648]),
        ("8.25 × 6 IN", [594, 432]),
        ("148x210mm", [420, 595]),
        ("14,8x21cm", [420, 595]),
    ],
)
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
        ({"paper": "6x9"}, "such as 6x9in"),
        ({"paper": "6x9mm"}, "from 75 to 1,200 mm"),
        ({"paper": "a6", "labyrinths": [generate(rows=9, cols=99, seed=1)]}, "takes up to 109x86"),
        ({"black": "yes"}, "black must be a bool"),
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

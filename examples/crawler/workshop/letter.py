"""Make Emberkeep's font: python -m examples.crawler.workshop.letter

It needs `pip install fonttools`. Each line of letters.txt is a character and its rows of pixels.
"""

from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

HERE = Path(__file__).parent
PIXEL, CAPITAL = 100, 7  # Nine pixels make an em, and seven a capital letter.


def outline(rows: list[str]) -> Any:
    pen = TTGlyphPen(None)
    for down, row in enumerate(rows):
        for across in (at for at, mark in enumerate(row) if mark == "#"):
            left, top = across * PIXEL, (CAPITAL - down) * PIXEL
            pen.moveTo((left, top))
            for corner in (left + PIXEL, top), (left + PIXEL, top - PIXEL), (left, top - PIXEL):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()


def main() -> None:
    lines = (HERE / "letters.txt").read_text("utf-8").splitlines()
    letters = {" ": [".."]} | {line[0]: line.split()[1:] for line in lines}
    names = {ord(letter): f"uni{ord(letter):04X}" for letter in letters}
    glyphs = {".notdef": ["####"] * CAPITAL} | {names[ord(it)]: letters[it] for it in letters}
    font = FontBuilder(9 * PIXEL)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf({name: outline(rows) for name, rows in glyphs.items()})
    widths = {name: (max(map(len, rows)) + 1) * PIXEL for name, rows in glyphs.items()}
    font.setupHorizontalMetrics({name: (width, 0) for name, width in widths.items()})
    font.setupHorizontalHeader(ascent=8 * PIXEL, descent=-3 * PIXEL)
    called = dict.fromkeys(
        ["familyName", "fullName", "psName", "uniqueFontIdentifier"], "Emberkeep"
    )
    font.setupNameTable({**called, "styleName": "Regular", "version": "Version 1.0"})
    font.setupOS2(usWinAscent=8 * PIXEL, usWinDescent=3 * PIXEL, fsType=0)
    font.setupPost()
    font.save(HERE.parent / "assets/font.ttf")


if __name__ == "__main__":
    main()

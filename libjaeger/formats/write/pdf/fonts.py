"""Finding a font that can set a title. It is embedded, so the title is text on every machine."""

import contextlib
import functools
import hashlib
import io
import unicodedata
from collections.abc import Iterator

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from libjaeger.checks import instance_of, shown
from libjaeger.errors import ArgumentError
from libjaeger.formats.files import FilePath, read_file

_LONGEST_TITLE = 100
# ReportLab brings the first. Linux, Windows and macOS mostly have one of the others.
_BOLD_FONTS = ("VeraBd.ttf", "DejaVuSans-Bold.ttf", "arialbd.ttf", "Arial Bold.ttf")
# These need their letters joined, stacked or reordered, or are no letters at all.
_UNSETTABLE_CATEGORIES, _RIGHT_TO_LEFT = ("M", "C", "Zl", "Zp"), ("R", "AL")


def checked_title(title: str) -> str:
    title = unicodedata.normalize("NFC", instance_of("title", title, str))
    if len(title) > _LONGEST_TITLE:
        raise ArgumentError(f"a title has at most {_LONGEST_TITLE} characters, not {len(title):,}")
    for letter in title:
        if (
            unicodedata.category(letter).startswith(_UNSETTABLE_CATEGORIES)
            or unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT
            or letter > "\uffff"
        ):
            raise ArgumentError(
                f"the title cannot hold {_named(letter)}: it is set on one line, letter by letter "
                "from left to right, which rules out Arabic, Hebrew, Indic scripts, Thai and emoji"
            )
    return title


def font_for(title: str, file: FilePath | None) -> str:
    """The name of a registered font that has each letter of the title."""
    missing: list[str] = []
    for font in _installed_fonts() if file is None else [_own_font(file)]:
        if not (missing := [each for each in title if not font.face.charToGlyph.get(ord(each))]):
            pdfmetrics.registerFont(font)
            return str(font.fontName)
    lacking = "no font at hand has" if file is None else "that font lacks"
    raise ArgumentError(
        f"{lacking} the title's {_named(missing[0])}; "
        "name a TrueType file that has it, with font= (--font)"
    )


@functools.cache
def installed_font(file: str) -> TTFont:
    """One of ReportLab's own or of the system's, registered."""
    pdfmetrics.registerFont(font := TTFont(f"jaeger-{file}", file))
    return font


def _installed_fonts() -> Iterator[TTFont]:
    for file in _BOLD_FONTS:
        with contextlib.suppress(TTFError):
            yield installed_font(file)


def _own_font(file: FilePath) -> TTFont:
    content, name = read_file(file)
    try:
        return TTFont(f"jaeger-{hashlib.sha256(content).hexdigest()}", io.BytesIO(content))
    except Exception as error:  # A damaged font can fail anywhere in the parser.
        raise ArgumentError(
            f"{name} is not a font with TrueType outlines that may be embedded"
        ) from error


def _named(letter: str) -> str:
    return f"{shown(letter)} (U+{ord(letter):04X})"

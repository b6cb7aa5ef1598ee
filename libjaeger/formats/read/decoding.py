"""Bytes to text, however an editor or a shell saved them."""

import codecs
import re

from libjaeger.errors import FormatError

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_UNDECODED = re.compile("[\0-\x08\x0e-\x19\ufffd]")
_FOREIGN = re.compile("[^\t\n\r -~\xa0·•\u2500-\u259f]")
_VECTOR = re.compile(r"%PDF|(<\?xml[^>]*>\s*)?<svg")
_DOS_BLOCKS = re.compile(rb"\A[\t\n\r\x1a -~\xb0-\xdf\xf9\xfa]*\Z")


def _decode(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        if encoding == "utf-8":
            # Old code pages all agree on ASCII, and only DOS's has boxes and blocks to draw with.
            drawn_in_utf8 = any(wall.encode() in data for wall in "─━═█")
            return data.decode("utf-8" if drawn_in_utf8 else "cp437", "replace")
        raise FormatError(
            f"byte {error.start + 1}: this is not text, or it is damaged {encoding.upper()}"
        ) from None


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKED:
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero byte that goes with each ASCII character.
    even, odd = data[::2].count(0), data[1::2].count(0)
    if even or odd:
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def as_text(content: str | bytes) -> str:
    """With plain spaces and line ends."""
    text = _decode(content) if isinstance(content, bytes) else content
    # Windows may begin a file with a byte order mark, and DOS end it with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\xa0", " ")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def refuse_binary(content: str | bytes) -> None:
    """For what could not be read. Any bytes decode as something, which no message should quote."""
    head = content[:200]
    if _VECTOR.match(head if isinstance(head, str) else head.decode("latin-1")):
        raise FormatError("this is a picture in PDF or SVG; save it as a black-and-white PNG")
    if isinstance(content, str) or content.startswith(tuple(mark for mark, _ in _MARKED)):
        return
    start = content[:4096]
    text = start.decode(_encoding(start), "replace")
    foreign = _FOREIGN if b"\0" in start else _UNDECODED
    if len(foreign.findall(text)) > len(text) / 8 and not _DOS_BLOCKS.search(start):
        raise FormatError("this is a binary file, of no kind that can be read as a labyrinth")

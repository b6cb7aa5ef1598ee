"""Bytes to text, however an editor or a shell saved them."""

import codecs

from libjaeger.errors import FormatError

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKED = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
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

"""Bytes to text, and the kinds of file that are known but cannot be read."""

import re

from libjaeger.errors import FormatError

TABLE_OF_SIDES = (
    "a table of each cell's open sides or walls; pass rows of the sums of the open ones (north 1, "
    "east 2, south 4, west 8) to Labyrinth(tiles, entrance, door)"
)
_ENCODINGS = "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp437"
_OTHER_KINDS = {
    r"%PDF|\s*(<[?!][^>]*>\s*){0,9}<svg": "a picture in PDF or SVG; save it as a PNG",
    r"(?s)PK\x03\x04.*(xl/|spreadsheet)|\xd0\xcf\x11\xe0": "a spreadsheet; save it as CSV",
    r"(?i)\W*(cell|id|row\W+col\w*)(\W+([NESW]|north|east|south|west)\b){4}": TABLE_OF_SIDES,
    r"(?m)(.*\n)?\s*(WG){3,}\s*$": "Minigrid's printout, with two characters to a square; keep the "
    "first of each two, and name W as wall, the agent's arrow as start and G as goal",
}


def as_text(content: str | bytes) -> str:
    """With plain spaces and line ends."""
    head = content[:2000]
    for pattern, kind in _OTHER_KINDS.items():
        if re.match(pattern, head if isinstance(head, str) else head.decode("latin-1")):
            raise FormatError(f"this is {kind}")
    if isinstance(content, bytes):
        import chardet

        content = content.removesuffix(b"\x1a")  # DOS may end a file with Ctrl-Z.
        found = chardet.detect(
            content,
            max_bytes=len(content) + 1,
            include_encodings=_ENCODINGS,
            no_match_encoding="utf-8",
        )
        if not found["encoding"]:
            raise FormatError("this is a binary file, of no kind that can be read as a labyrinth")
        try:
            content = content.decode(found["encoding"])
        except UnicodeError:
            raise FormatError(f"this is not text, or it is damaged {found['encoding']}") from None
    text = content.lstrip("\ufeff").rstrip("\x1a").replace("\xa0", " ").replace("\ufe0f", "")
    return text.replace("\r\n", "\n").replace("\r", "\n")

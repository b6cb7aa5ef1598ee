"""A mod's words, made fit for the page."""

import textwrap

from libjaeger import Gauge


def wrapped(text: str, columns: int, most: int | None = None) -> list[str]:
    """Its lines, none longer than `columns`. Past `most` of them, the last says that it is cut."""
    text = text if most is None else text[: (columns + 1) * (most + 1)]
    lines = [
        line
        for paragraph in text.splitlines()
        for line in textwrap.wrap("".join(map(_harmless, paragraph)), columns) or [""]
    ]
    return lines if most is None or len(lines) <= most else [*lines[: most - 1], "…"]


def _harmless(character: str) -> str:
    return character if character.isprintable() else " "


def as_words(line: str | Gauge) -> str:
    return f"{line.label}: {line.value:,} of {line.most:,}" if isinstance(line, Gauge) else line

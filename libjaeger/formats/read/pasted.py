"""Undoing what mail, editors and source files do to a drawing."""

import collections
import re

_QUOTE = re.compile(r"(?:[ \t]*(?:>|//))+ ?")
_TITLE = re.compile(r"[^\W\d_][a-z]{2}")


def readings(text: str) -> list[str]:
    """The text without its quote marks: once for each best way to read its tabs.

    Lines and columns stay where they are, so that a message can name them.
    """
    lines = text.split("\n")
    quotes = collections.Counter(match[0] for match in map(_QUOTE.match, lines) if match)
    quote = quotes.most_common(1)[0][0] if quotes.total() > 1 else ""
    blank = " " * len(quote)
    pairs = [
        (blank, it[len(quote) :]) if it.startswith(quote.rstrip()) else ("", it) for it in lines
    ]
    ways = [[margin + rest for margin, rest in pairs]] * ("\t" not in text)
    # Tabs may stand for the way to the next stop, before quoting or after, or for a whole run.
    for width in () if ways else (8, 4):
        ways += [
            [(margin + rest).expandtabs(width) for margin, rest in pairs],
            [margin + rest.expandtabs(width) for margin, rest in pairs],
            [margin + rest.replace("\t", " " * width) for margin, rest in pairs],
        ]
    scored = dict(map(_straightened, ways))
    return [reading for reading, score in scored.items() if score == max(scored.values())]


def _straightened(lines: list[str]) -> tuple[str, int]:
    """The text, and how many of its lines end in the same column, as a drawing's do.

    The first gets back an indent that `strip()` took, if it then ends where the others do.
    """
    drawn = [n for n, line in enumerate(lines) if line.strip() and not _TITLE.search(line)]
    if len(drawn) < 2:
        return "\n".join(lines), 0
    indents = [len(lines[n]) - len(lines[n].lstrip()) for n in drawn]
    ends = collections.Counter(len(lines[n].rstrip()) for n in drawn[1:])
    indented = " " * (min(indents[1:]) - indents[0]) + lines[drawn[0]]
    if ends[len(indented.rstrip())] > len(drawn) / 2:
        lines[drawn[0]] = indented
    ends[len(lines[drawn[0]].rstrip())] += 1
    return "\n".join(lines), max(ends.values())

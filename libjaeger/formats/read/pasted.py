"""Undoing what mail, editors and source files do to a drawing."""

import collections
import re
from collections.abc import Iterator

NO_TABS = "replace its tabs with spaces"

_QUOTE = re.compile(r"(?:[ \t]*(?:>|//))+ ?")
_TITLE = re.compile(r"[^\W\d_][a-z]{2}")
_INNER_TAB = re.compile(r"[^\s>/] *\t[\t ]*\S")
_TAB_WIDTHS = (8, 4)


class Pasted:
    """A text, and what it may have been before."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.is_quoted = len(re.findall(f"(?m)^{_QUOTE.pattern}", text)) > 1
        self.has_inner_tabs = "\t" in text and bool(_INNER_TAB.search(text))
        self.readings = _readings(text) if self.is_quoted or "\t" in text else [text]

    def attempts(self) -> Iterator[list[str]]:
        """Groups of readings that are as likely as each other, the likeliest first."""
        if self.readings != [self.text] and not self.has_inner_tabs:
            yield [self.text]
        yield self.readings
        if (indented := list(map(_with_first_line_indented, self.readings))) != self.readings:
            yield indented
        if self.has_inner_tabs and not self.is_quoted:
            yield [self.text]


def _readings(text: str) -> list[str]:
    """The text without its quote marks: once for each best way to read its tabs.

    Lines and columns stay where they are, so that a message can name them.
    """
    lines = text.split("\n")
    quotes = [match[0] for match in map(_QUOTE.match, lines) if match]
    margins = [0] * len(lines)
    if len(quotes) > 1:
        [(quote, _)] = collections.Counter(quotes).most_common(1)
        margins = [len(quote) if line.startswith(quote.rstrip()) else 0 for line in lines]
    rests = [line[margin:] for margin, line in zip(margins, lines, strict=True)]
    blanks = [" " * margin for margin in margins]
    readings = []
    for width in _TAB_WIDTHS if "\t" in text else _TAB_WIDTHS[:1]:
        # Tabs may stand for the way to the next stop, before quoting or after, or for a whole run.
        pairs = list(zip(blanks, rests, strict=True))
        readings += [
            "\n".join((blank + rest).expandtabs(width) for blank, rest in pairs),
            "\n".join(blank + rest.expandtabs(width) for blank, rest in pairs),
            "\n".join(blank + rest.replace("\t", " " * width) for blank, rest in pairs),
        ]
    if len(readings := list(dict.fromkeys(readings))) == 1:
        return readings
    straightest = max(map(_lines_in_step, readings))
    return [reading for reading in readings if _lines_in_step(reading) == straightest]


def _lines_in_step(text: str) -> int:
    """How many lines end in the same column, as a drawing's do."""
    ends = collections.Counter(len(line.rstrip()) for line in text.split("\n") if line.strip())
    return max(ends.values(), default=0)


def _with_first_line_indented(text: str) -> str:
    """As it was before `strip()`, or a careless selection, took the first line's indent."""
    lines = text.split("\n")
    drawn = [n for n, line in enumerate(lines) if line.strip() and not _TITLE.search(line)]
    indents = [len(lines[n]) - len(lines[n].lstrip()) for n in drawn]
    if len(indents) > 1 and (lost := min(indents[1:]) - indents[0]) > 0:
        lines[drawn[0]] = " " * lost + lines[drawn[0]]
    return "\n".join(lines)

"""`Ask`: a question that a mod puts to the player."""

import re
from collections.abc import Iterable
from typing import Any

import attrs

from libjaeger.checks import instance_of, plain_str, shown, whole_number
from libjaeger.errors import ArgumentError
from libjaeger.game.actions import ANSWERS
from libjaeger.game.values import checked_word

_MOST_TEXT = 10_000
_MOST_LINE = 200
# What a terminal would act on, and halves of characters. A text may have line breaks and tabs.
_NOT_TEXT = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def _checked_text(name: str, text: Any, least: int, most: int) -> str:
    if not least <= len(instance_of(name, text, str)) <= most:
        raise ArgumentError(f"{name} must have {least} to {most:,} characters, not {len(text):,}")
    if found := _NOT_TEXT.search(text):
        raise ArgumentError(f"{name} may not hold the character {found[0]!r}")
    return plain_str(text)


def _text(text: str) -> str:
    return _checked_text("an Ask's text", text, 0, _MOST_TEXT)


def _title(title: str) -> str:
    return _checked_text("an Ask's title", title, 0, _MOST_LINE)


def _options(options: Iterable[str]) -> tuple[str, ...]:
    # A set has no order, so an answer would mean another option in the next run of Python.
    if isinstance(options, str | set | frozenset) or not isinstance(options, Iterable):
        raise ArgumentError(f"an Ask's options must be a list of strs, not {shown(options)}")
    given = tuple(options)
    if not 1 <= len(given) <= len(ANSWERS):
        raise ArgumentError(f"an Ask must have 1 to {len(ANSWERS)} options, not {len(given):,}")
    return tuple(_checked_text("an option", option, 1, _MOST_LINE) for option in given)


def _kind(kind: str | None) -> str | None:
    return kind if kind is None else checked_word("an Ask's kind", kind)


@attrs.frozen
class Ask:
    """A dialogue, shop, inventory or sign, which a mod opens by returning it from `Mod.asks`.

    While it is open no time passes, and its `answers` are the only legal actions.

    `text` has up to 10,000 characters, and may have line breaks. There are 1 to 32 `options`, each
    of up to 200 characters, as `title` is. `kind` is a Thing's, whose Look is shown beside the
    text. `cancel` is the index of the option that Escape chooses.
    """

    text: str = attrs.field(converter=_text)
    options: tuple[str, ...] = attrs.field(converter=_options)
    title: str = attrs.field(default="", converter=_title, kw_only=True)
    kind: str | None = attrs.field(default=None, converter=_kind, kw_only=True)
    cancel: int | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.cancel is not None:
            index = whole_number("an Ask's cancel", self.cancel, 0, len(self.options) - 1)
            object.__setattr__(self, "cancel", index)

    @property
    def answers(self) -> tuple[str, ...]:
        """The action that chooses each option: "answer 1" for the first, whose index is 0."""
        return ANSWERS[: len(self.options)]

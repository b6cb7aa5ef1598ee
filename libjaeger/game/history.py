"""The actions of a game so far: a byte each, and as cheap to copy when long as when short."""

from __future__ import annotations

from typing import TypeAlias

_PAGE = 4096

_Pages: TypeAlias = "tuple[_Pages, bytes] | None"


class History:
    """Full pages never change, so copies share them; only the open page is copied."""

    __slots__ = ("_full", "_full_length", "_open")

    def __init__(self, packed: bytes = b"") -> None:
        self._full: _Pages = (None, packed)
        self._full_length = len(packed)
        self._open = bytearray()

    def append(self, action: int) -> None:
        self._open.append(action)
        if len(self._open) == _PAGE:
            self._full = (self._full, bytes(self._open))
            self._full_length += _PAGE
            self._open.clear()

    def copy(self) -> History:
        twin = object.__new__(History)
        twin._full, twin._full_length, twin._open = self._full, self._full_length, self._open[:]
        return twin

    def __len__(self) -> int:
        return self._full_length + len(self._open)

    def __bytes__(self) -> bytes:
        pages, earlier = [bytes(self._open)], self._full
        while earlier is not None:
            earlier, page = earlier
            pages.append(page)
        return b"".join(reversed(pages))

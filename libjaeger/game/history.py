"""The actions of a game so far: a byte each, and as cheap to copy when long as when short."""

from __future__ import annotations

from typing import NamedTuple

_PAGE = 4096
_BYTES = [bytes([number]) for number in range(256)]


class History(NamedTuple):
    """A chain of pages, the last one first. It never changes, so copies of a game share it."""

    length: int
    page: bytes
    earlier: History | None = None

    def plus(self, action: int) -> History:
        length, page, earlier = self
        if len(page) < _PAGE:
            return History(length + 1, page + _BYTES[action], earlier)
        return History(length + 1, _BYTES[action], self)

    def __bytes__(self) -> bytes:
        pages, link = [self.page], self
        while link.earlier is not None:
            link = link.earlier
            pages.append(link.page)
        return b"".join(reversed(pages))

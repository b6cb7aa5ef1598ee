"""The actions of a game so far: a byte each, and as cheap to copy when long as when short."""

from __future__ import annotations

_PAGE = 4096  # Each step copies the last page, and each page costs about 120 bytes more.
_BYTES = [bytes([number]) for number in range(256)]


class History:
    """A chain of pages, the last one first. It never changes, so copies of a game share it."""

    __slots__ = ("earlier", "length", "page")

    def __init__(self, length: int, page: bytes, earlier: History | None = None) -> None:
        self.length, self.page, self.earlier = length, page, earlier

    def plus(self, action: int) -> History:
        if len(self.page) < _PAGE:
            return History(self.length + 1, self.page + _BYTES[action], self.earlier)
        return History(self.length + 1, _BYTES[action], self)

    def __bytes__(self) -> bytes:
        pages, link = [self.page], self
        while link.earlier is not None:
            link = link.earlier
            pages.append(link.page)
        return b"".join(reversed(pages))

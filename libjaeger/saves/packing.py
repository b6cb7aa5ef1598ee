"""A game's history as a short string, and back within a limit."""

import base64
import zlib

from libjaeger.errors import FormatError

# Two months of play in real time, without a break.
MAX_SAVED_ACTIONS = 100_000_000

_PIECE = 2**20
_TOO_LONG = f"has a history of over {MAX_SAVED_ACTIONS:,} actions, the limit for a saved game"


def pack_history(history: bytes) -> str:
    if len(history) > MAX_SAVED_ACTIONS:
        raise FormatError(f"the game {_TOO_LONG}")
    return base64.b64encode(zlib.compress(history, 1)).decode()


def unpack_history(text: str, known: bytes) -> bytes:
    """It is measured and checked piece by piece first, so a refusal costs no memory."""
    packed = base64.b64decode(text, validate=True)
    unpacker, rest, length = zlib.decompressobj(), packed, 0
    try:
        while not unpacker.eof:
            piece, rest = unpacker.decompress(rest, _PIECE), unpacker.unconsumed_tail
            if not piece and not unpacker.eof:
                raise FormatError("the history is cut short")
            if (length := length + len(piece)) > MAX_SAVED_ACTIONS:
                raise FormatError(f"it {_TOO_LONG}")
            if unknown := piece.translate(None, known):
                raise FormatError(f"the history holds {unknown[0]}, which is no action")
        return zlib.decompress(packed, bufsize=length)
    except zlib.error as error:
        raise FormatError(f"the history does not unpack: {error}") from None

"""Opening a picture safely, and finding the squares in a black-and-white one."""

import io
import re
import warnings

import numpy as np
from numpy.typing import NDArray

from libjaeger.errors import FormatError
from libjaeger.formats.read.grids.grid import Grid, check_squares
from libjaeger.labyrinth.walls import Flags, bounds

MAX_PIXELS = 50_000_000

Edges = NDArray[np.intp]

# Only these are opened: some of Pillow's other formats run a program.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "TIFF", "WEBP", "PPM")
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|BM.{4}\0{4}|II\*\0\x08|II\*\0..[\0-\x08]\0|MM\0\*|RIFF.{4}WEBP"
    rb"|P[1-6]\s+(?:#[^\n]*\n\s*)*\d+\s+\d+\s+[^\s+#*|]",
    re.DOTALL,
)


def is_picture(content: bytes) -> bool:
    return bool(_PICTURE.match(content[:1000]))


def open_picture(content: bytes) -> NDArray[np.uint8]:
    """Red, green, blue and opacity, each as rows by columns. The size is checked first."""
    from PIL import Image, ImageOps

    too_big = FormatError(f"this picture is over the limit of {MAX_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(io.BytesIO(content), formats=_FORMATS) as opened:
                if opened.width * opened.height > MAX_PIXELS:
                    raise too_big
                image = ImageOps.exif_transpose(opened) or opened
                if image.mode.startswith("I"):  # Pillow would clip 16 bits, not scale them.
                    image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
                return np.moveaxis(np.asarray(image.convert("RGBA")), 2, 0)
    except Image.DecompressionBombError:
        raise too_big from None
    except (FormatError, MemoryError):
        raise
    except Exception:  # Pillow's decoders have no one error for a bad file.
        raise FormatError("this is a picture, but it is damaged or cut off") from None


def read_picture(content: bytes) -> Grid:
    """Black is wall. White, bright colours and what is transparent are floor."""
    red, green, blue, opacity = open_picture(content)
    light = np.maximum(np.maximum(red, green), np.maximum(blue, ~opacity))
    dark, top, left = _without_margin(light < 128)
    down, across = _edges(dark), _edges(dark.T)
    lines, columns = _thin_walls(down, across) or _even_squares(down, across)
    # Blur at the edge of a big square does no harm, but a grey pixel may be anything.
    blurred = len(lines) > len(dark) and ((light >= 64) & (light < 192)).any()
    if blurred or not dark.any():
        raise FormatError(
            "this is a picture, but not of clean black and white squares; "
            "to carve a labyrinth in its shape, use load_mask (--mask)"
        )
    check_squares(len(lines) - 1, len(columns) - 1)
    ys, xs = ((edges[:-1] + edges[1:]) // 2 for edges in (lines, columns))
    return Grid.of_flags(dark[ys][:, xs], lambda y, x: f"pixel x={left + xs[x]}, y={top + ys[y]}")


def _without_margin(dark: Flags) -> tuple[Flags, int, int]:
    """White around an outer wall is paper. Around anything else it is floor."""
    if dark.any():
        ys, xs = bounds(dark)
        inner = dark[ys, xs]
        rim = np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]])
        if rim.mean() > 0.7 and not inner.all():
            return inner, ys.start, xs.start
    return dark, 0, 0


def _edges(dark: Flags) -> Edges:
    """Where each run of equal lines begins, and where the last ends."""
    return np.flatnonzero(np.r_[True, (dark[1:] != dark[:-1]).any(axis=1), True])


def _thin_walls(down: Edges, across: Edges) -> tuple[Edges, Edges] | None:
    """The edges of walls and cells in turn, if the cells are wider than the walls."""
    if min(len(down), len(across)) < 4:
        return None
    wall, pitch = int(down[1]), int(min(down[2], across[2]))
    found = []
    for edges in (down, across):
        cells, rest = divmod(int(edges[-1]) - wall, pitch)
        if pitch <= 2 * wall or cells < 2 or rest or not np.isin(edges % pitch, (0, wall)).all():
            return None
        found.append(np.add.outer(np.arange(cells + 1) * pitch, (0, wall)).ravel())
    return found[0], found[1]


def _even_squares(down: Edges, across: Edges) -> tuple[Edges, Edges]:
    """The edges of squares of one size, which resizing may have left a fraction of a pixel."""
    runs = np.r_[np.diff(down), np.diff(across)]
    if runs.min() >= 3:
        side = runs[runs <= runs.min() + 1].mean()
        counts = [int(np.rint(np.diff(edges) / side).sum()) for edges in (down, across)]
        lines, columns = (
            np.rint(np.linspace(0, edges[-1], count + 1)).astype(np.intp)
            for edges, count in zip((down, across), counts, strict=True)
        )
        if all(
            (np.isin(edges, even) | np.isin(edges - 1, even) | np.isin(edges + 1, even)).all()
            for edges, even in ((down, lines), (across, columns))
        ):
            return lines, columns
    step = int(np.gcd.reduce(runs))
    return np.arange(0, down[-1] + 1, step), np.arange(0, across[-1] + 1, step)

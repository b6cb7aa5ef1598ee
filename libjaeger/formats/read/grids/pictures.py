"""Opening a picture safely, and telling its walls, its floor and its marks by their colours."""

import io
import itertools
import re
import warnings
from typing import Any

import numpy as np
from numpy.typing import NDArray

from libjaeger.errors import FormatError
from libjaeger.formats.read.grids.grid import Grid, check_squares
from libjaeger.formats.read.grids.ruling import Fit, Ruling, exact_fit, loose_fit, misses_a_wall
from libjaeger.formats.read.letters import Letters
from libjaeger.labyrinth.rock import joined_part
from libjaeger.labyrinth.validation import first_cell
from libjaeger.labyrinth.walls import Flags, bounds, open_floor, rim

MAX_PIXELS = 50_000_000
MAX_SIDE = 65_535  # As in JPEG and GIF. Each row costs memory, however short it is.

# To lightness and two hues. The hues count for less, since JPEG smears them.
_SEEN = np.array([[0.3, 0.59, 0.11], [-0.1, -0.2, 0.3], [0.3, -0.25, -0.05]]).T
_LEAST_FLOOR = 17  # Squares, as in a maze of 3 by 3 cells. Fewer are an obstacle, in negative.
_SMALL = 64  # Up to so many pixels a side, any picture may have a pixel to a square.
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

    too_big = f"this picture is over the limit of {MAX_PIXELS:,} pixels, or {MAX_SIDE:,} a side"
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=_FORMATS) as opened,
        ):
            if opened.width * opened.height > MAX_PIXELS or max(opened.size) > MAX_SIDE:
                raise Image.DecompressionBombError
            image = ImageOps.exif_transpose(opened) or opened
            if image.mode[0] not in "IF":
                return np.moveaxis(np.asarray(image.convert("RGBA")), 2, 0)
            values = np.asarray(image, np.float32)  # Pillow would clip these, not scale them.
            grey = (values.clip(0) * (255 / max(float(values.max()), 1))).astype(np.uint8)
            opaque = values != opened.info.get("transparency", -1)
            return np.stack([grey, grey, grey, np.where(opaque, np.uint8(255), np.uint8(0))])
    except Image.DecompressionBombError:
        raise FormatError(too_big) from None
    except MemoryError:
        raise
    except Exception:  # Pillow's decoders have no one error for a bad file.
        raise FormatError("this is a picture, but it is damaged or cut off") from None


def read_picture(content: bytes, by_pixel: bool) -> Grid:
    """Each likely pair of colours is tried as floor and wall, and the most maze-like is kept."""
    pixels, colors = _indexed(open_picture(content))
    counts = np.bincount(pixels[:: len(pixels) // 1000 + 1].ravel(), minlength=len(colors))
    clean = np.count_nonzero(counts) <= 8  # Not blurred, so that a single pixel means something.
    red, green, blue = colors.T
    hues = {
        "S": (0.7 * green > np.maximum(red, blue)) & (green > 90),
        "E": (0.5 * red > np.maximum(green, blue)) & (red > 120),
    }
    best, best_score = None, 0.0
    for rank, (floor, wall) in enumerate(pairs := _pairs(colors, counts)):
        in_squares = best is not None and best[0][1].wall == 1 and np.count_nonzero(counts) == 2
        if best_score >= (3 if rank > 1 or in_squares else 4):
            break
        offset = (colors - colors[floor]) @ _SEEN
        along = offset @ offset[wall] / (offset[wall] @ offset[wall])
        aside = np.linalg.norm(offset - np.outer(along, offset[wall]), axis=1)
        # A thin line that falls between two pixels has under half of its colour in each.
        is_wall = (along > 0.3) & (aside < 0.15 * np.linalg.norm(offset[wall]) + 12)
        for other in {it for _, it in pairs if aside[it] > 30}:  # A route is no blur of a wall.
            is_wall &= np.linalg.norm(offset - offset[other], axis=1) > 20
        for hue in hues.values():
            is_wall &= ~hue | (hue[wall] or hue[floor] or aside < 16)
        if not (ink := is_wall[pixels]).any():
            continue
        fit = (exact_fit(ink) if clean else None) or loose_fit(ink)
        if clean and rank == 0 and (not fit or fit[0].size <= 40):  # So few may fit by chance.
            fit = exact_fit(ink, 1 if by_pixel or max(ink.shape) <= _SMALL else 3) or fit
        if fit and (score := _likeness(fit, ink, rank)) > best_score:
            is_drawn = np.linalg.norm(offset, axis=1) > min(45, np.linalg.norm(offset[wall]) / 2)
            if not misses_a_wall(fit, is_drawn[pixels]):
                best, best_score = (fit, is_drawn, is_wall), score
    if best is None:
        raise FormatError(
            "no upright grid of walls fits this picture, as with a round, hexagonal or freehand "
            "maze or a photograph at an angle; to carve in its shape, use load_mask (--mask)"
        )
    (solid, down, across), is_drawn, is_wall = best
    check_squares(*solid.shape)
    ys, xs = ((it.edges[:-1] + it.edges[1:]).astype(np.intp) // 2 for it in (down, across))
    codes = solid + np.uint16(ord("0"))
    _mark_arrows(codes, is_drawn[pixels], down, across)
    for letter, hue in hues.items():
        if place := _mark((hue & is_drawn & ~is_wall)[pixels], ~solid, down, across):
            codes[codes == ord(letter)] = ord("0")
            codes[place] = ord(letter)
    marked = across.means(down.means(is_drawn[pixels]))[~solid].max(initial=0) > 0.15
    if marked and rim(solid).all() and ord("S") not in codes:
        raise FormatError("this picture has marks, but no gap and no start; mark one in green")
    return Grid(codes, Letters("1", "S", "E"), lambda y, x: f"pixel x={xs[x]}, y={ys[y]}")


def _indexed(planes: NDArray[np.uint8]) -> tuple[NDArray[np.uint16], NDArray[Any]]:
    """Each pixel as one of 32 by 32 by 32 colours, and those colours."""
    red, green, blue = (plane >> 3 for plane in planes[:3])
    pixels = red * np.uint16(1024) | green * np.uint16(32) | blue
    if (clear := planes[3] < 128).any():
        pixels[clear] = 0 if (green[~clear] > 24).all() else 2**15 - 1  # White walls need black.
    return pixels, np.indices((32, 32, 32)).reshape(3, -1).T * (255 / 31)


def _pairs(colors: NDArray[Any], counts: NDArray[np.intp]) -> list[tuple[int, int]]:
    """Floor and wall. First come the two main colours: dark on light, and the reverse."""
    main = [int(counts.argmax())]
    apart = np.linalg.norm(colors - colors[main[0]], axis=1)
    # Each further one is both common and far from the others, so that it is no blend of them.
    while len(main) < 4 and (weights := counts * np.where(apart > 24, apart, 0) ** 2).any():
        main.append(int(weights.argmax()))
        apart = np.minimum(apart, np.linalg.norm(colors - colors[main[-1]], axis=1))
    main[:2] = sorted(main[:2], key=lambda color: -colors[color].sum())
    pairs = [(a, b) for a, b in itertools.permutations(range(len(main)), 2) if a < 2]
    return [(main[a], main[b]) for a, b in sorted(pairs, key=max)]


def _likeness(fit: Fit, ink: Flags, rank: int) -> float:
    """In negative a maze is a maze too, but with thick walls, many gaps or floor in pieces."""
    solid, down, across = fit
    outer, wall = rim(solid), max(down.wall, across.wall)
    few_gaps = outer.mean() > 0.7 and (outer & ~np.roll(outer, 1)).sum() <= 2
    joined = (joined_part(open_floor(~solid)) | solid).all()
    score = (1.5 if few_gaps else 0) + (1.5 if joined else 0) + (2 if wall < 0.4 else 0)
    # A margin passes for an outer wall, but it has no gap, and no other wall touches it.
    is_ringed = rim(ink).all() and not solid.all() and not rim(solid[bounds(~solid)]).any()
    unlikely = is_ringed or (~solid).sum() < max(_LEAST_FLOOR, 0.3 * solid.size)
    if (rank > 0 and unlikely) or (score < 3 and (rank > 0 or 0.6 < wall < 1)):
        return 0
    return score + (0.1 if is_ringed or (rim(ink).all() and rank == 0 and wall < 1) else 0.2)


def _mark(hue: Flags, floor: Flags, down: Ruling, across: Ruling) -> tuple[int, int] | None:
    """The square of a colour that is in one cell only, and so is no route."""
    cover = np.where(floor, across.means(down.means(hue)), 0).astype(np.float32)
    if not cover.any() or any(it.stop - it.start > 3 for it in bounds(cover > 0)):
        return None
    cover *= np.outer(np.diff(down.edges), np.diff(across.edges))
    return first_cell(cover == cover.max())


def _mark_arrows(codes: NDArray[np.uint16], drawn: Flags, down: Ruling, across: Ruling) -> None:
    """An arrow before a gap widens at once, and then narrows towards where it points."""
    for squares, page, out, along in (codes, drawn, down, across), (codes.T, drawn.T, across, down):
        for side, inward in (0, 1), (-1, -1):
            near = round(out.edges[side] - inward * 2)
            far = round(near - inward * 2.5 * out.pitch)
            gaps = np.flatnonzero(squares[side] == ord("0"))
            for gap in gaps if len(gaps) <= 2 else ():
                first = int(along.edges[gap].clip(0, page.shape[1] - 1))
                end = max(first + 1, int(along.edges[gap + 1]))
                strip = page[max(0, min(near, far)) : max(0, near, far), first:end][::inward]
                widths = strip.shape[1] - strip.argmax(1) - strip[:, ::-1].argmax(1)
                inked = strip.any(1)
                nearest = np.cumsum(np.diff(inked, append=False)[::-1])[::-1] == 1
                steps = np.diff(np.where(nearest, widths, 0), prepend=0, append=0)
                if max(steps.max(), -steps.min()) > 2 * min(steps.max(), -steps.min()):
                    squares[side, gap] = ord("S" if steps.max() > -steps.min() else "E")

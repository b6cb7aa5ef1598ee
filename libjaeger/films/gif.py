"""A reel as an animated GIF."""

import io
from collections.abc import Iterator

from libjaeger.films.reel import Reel
from libjaeger.formats.write.diagram import Diagram, composed
from libjaeger.formats.write.png import painted
from libjaeger.grid import Cell

# Pillow keeps every frame in memory until the last, so they are few and small.
_MILLISECONDS, _MOST_FRAMES, _PIXELS = 80, 700, 540
_LAST_MILLISECONDS = 2000
_LEAST_CELL_PIXELS, _MOST_CELL_PIXELS = 3, 40


def gif_of(reel: Reel) -> bytes:
    from PIL import Image

    letters = reel.letters()
    bare = [composed(level, {}, letters, {}) for level in reel.levels]
    longest = max(max(diagram.across, diagram.down) for diagram in bare)
    side = min(max(_PIXELS // longest, _LEAST_CELL_PIXELS), _MOST_CELL_PIXELS)
    size = side * max(each.across for each in bare), side * max(each.down for each in bare)

    def image_of(diagram: Diagram) -> Image.Image:
        image, drawing = Image.new("RGB", size, diagram.ground), painted(diagram, side)
        image.paste(drawing, ((size[0] - drawing.width) // 2, (size[1] - drawing.height) // 2))
        return image.quantize(method=Image.Quantize.FASTOCTREE)

    durations = _durations(reel)
    images = map(image_of, _diagrams(reel, durations))
    next(images).save(
        stream := io.BytesIO(),
        "GIF",
        save_all=True,
        append_images=images,
        duration=list(durations.values()),
        loop=0,
    )
    return stream.getvalue()


def _durations(reel: Reel) -> dict[int, int]:
    """The milliseconds of each shot that is shown. Those that would be too brief are left out."""
    total = sum(shot.seconds for shot in reel.shots)
    seconds_to_a_beat = max(reel.speed * _MILLISECONDS / 1000, total / _MOST_FRAMES)
    durations, elapsed, beats = {}, 0.0, 0
    for number, shot in enumerate(reel.shots):
        elapsed += shot.seconds
        if (due := max(1, round(elapsed / seconds_to_a_beat))) > beats:
            durations[number], beats = (due - beats) * _MILLISECONDS, due
    return durations | {len(reel.shots) - 1: _LAST_MILLISECONDS}


def _diagrams(reel: Reel, wanted: dict[int, int]) -> Iterator[Diagram]:
    palette, contents, letters = list(reel.colors.numbers), list(reel.signs.numbers), reel.letters()
    level = None
    for number, shot in enumerate(reel.shots):
        if shot.level != level:
            level, labyrinth = shot.level, reel.levels[shot.level]
            colors: dict[int, int] = {}
            signs: dict[int, int] = {}
        colors.update(zip(shot.colors[::2], shot.colors[1::2], strict=True))
        signs.update(zip(shot.signs[::2], shot.signs[1::2], strict=True))
        if number in wanted:
            cols = labyrinth.cols
            yield composed(
                labyrinth,
                {Cell(*divmod(cell, cols)): contents[n] for cell, n in signs.items() if n},
                letters,
                {Cell(*divmod(cell, cols)): palette[n] for cell, n in colors.items() if n},
            )

"""Remake the pictures of docs/labyrinths.md: `python docs/scripts/gallery.py`."""

import io
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from libjaeger import ALGORITHMS, Labyrinth, Shape, Tile, generate, tile_sheet, to_png

IMAGES = Path(__file__).parent.parent / "images"
FONT = ImageFont.load_default(20)
CAPTION_HEIGHT = 34

TILE_SETS = [
    "dead-end,straight,corner,tee",
    "dead-end,straight,corner,cross",
    "dead-end,straight,tee,cross",
    "dead-end,corner,tee,cross",
    "straight,corner,tee,cross",
    "straight,corner,tee",
    "dead-end,straight,corner",
    "dead-end,corner,cross",
    "dead-end,tee",
    "straight,corner",
    "corner,tee",
    "corner,cross",
]


def picture(labyrinth: Labyrinth, *, solved: bool = False) -> Image.Image:
    route = labyrinth.path(labyrinth.entrance, labyrinth.farthest()) if solved else None
    return Image.open(io.BytesIO(to_png(labyrinth, route=route, goal=solved, cell_pixels=20)))


def save_panels(name: str, panels: dict[str, Image.Image], across: int) -> None:
    """Pictures of one size, in rows, each above its caption."""
    width, height = next(iter(panels.values())).size
    step = height + CAPTION_HEIGHT
    page = Image.new("RGB", (across * width, -(-len(panels) // across) * step), "white")
    for number, (caption, panel) in enumerate(panels.items()):
        left, top = number % across * width, number // across * step
        page.paste(panel, (left, top))
        ImageDraw.Draw(page).text((left + width / 2, top + height), caption, "black", FONT, "ma")
    page.quantize(64).save(IMAGES / name, optimize=True)


def save_tiles() -> None:
    """One column for each shape, cut from the sheet that Tiled maps are laid from."""
    sheet = Image.open(io.BytesIO(tile_sheet()))
    side = sheet.width // 5
    sheet = sheet.resize((3 * sheet.width, 3 * sheet.height), Image.Resampling.NEAREST)
    side, pitch = 3 * side, 5 * side
    page = Image.new("RGB", (5 * pitch, 4 * (side + 48) + 52), "white")
    draw = ImageDraw.Draw(page)
    for column, shape in enumerate(Shape):
        middle = column * pitch + pitch // 2
        draw.text((middle, 10), shape.value, "black", FONT, "ma")
        for row, tile in enumerate(tile for tile in Tile if tile.shape is shape):
            y, x = (side * place for place in divmod(tile.value - 1, 5))
            top = 48 + row * (side + 48)
            page.paste(sheet.crop((x, y, x + side, y + side)), (middle - side // 2, top))
            draw.text((middle, top + side + 6), f"{tile.name} = {tile.value}", "black", FONT, "ma")
    page.quantize(64).save(IMAGES / "tiles.png", optimize=True)


def main() -> None:
    save_tiles()
    algorithms = {
        name: picture(
            generate(rows=18, cols=18, seed=1, algorithm=name, loop_percent=0), solved=True
        )
        for name in ALGORITHMS
    }
    save_panels("algorithms.png", algorithms, across=3)
    loops = {
        f"loop_percent={percent}": picture(generate(rows=18, cols=18, seed=1, loop_percent=percent))
        for percent in (0, 30, 100)
    }
    save_panels("loops.png", loops, across=3)
    tile_sets = {
        names: picture(generate(rows=16, cols=18, seed=1, shapes=map(Shape, names.split(","))))
        for names in TILE_SETS
    }
    save_panels("tile-sets.png", tile_sets, across=3)


if __name__ == "__main__":
    main()

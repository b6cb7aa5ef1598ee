"""Remake the pictures of labyrinths in the manual: `python docs/scripts/gallery.py`."""

import io
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import sync_playwright

from libjaeger import (
    ALGORITHMS,
    Game,
    Gold,
    Labyrinth,
    Shape,
    Thing,
    Tile,
    generate,
    make_book,
    tile_sheet,
    to_png,
    watch,
)
from libjaeger.bots import ReferenceBot, play_out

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
    route = labyrinth.solution() if solved else None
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


def drawn(labyrinth: Labyrinth, pixels: int, *, solved: bool = False) -> Image.Image:
    route = labyrinth.solution() if solved else None
    return Image.open(io.BytesIO(to_png(labyrinth, route=route, cell_pixels=pixels)))


def save_row(name: str, panels: list[Image.Image], paper: str = "white", gap: int = 12) -> None:
    width = sum(panel.width + gap for panel in panels) + gap
    page = Image.new("RGB", (width, max(panel.height for panel in panels) + 2 * gap), paper)
    left = gap
    for panel in panels:
        page.paste(panel, (left, (page.height - panel.height) // 2))
        left += panel.width + gap
    page.quantize(128, Image.Quantize.MAXCOVERAGE).save(IMAGES / name, optimize=True)


def save_shapes() -> None:
    y, x = np.mgrid[1.2:-0.95:26j, -1.12:1.12:29j]
    mask = (x**2 + y**2 - 1) ** 3 < x**2 * y**3
    heart = generate(mask=mask, seed=1, loop_percent=0, goal="opposite")
    save_row("heart.png", [drawn(heart, 20), drawn(heart, 20, solved=True)])
    dungeon = generate(rows=14, cols=20, seed=3, rooms=9, loop_percent=0, fill_dead_ends=True)
    squares = Labyrinth.from_squares(walls=dungeon.to_walls())
    save_row("dungeon.png", [drawn(dungeon, 29), drawn(squares, 15)])


def save_vault() -> None:
    vault = generate(rows=4, cols=8, seed=7, goal="opposite")
    things = Thing((0, 0), "key"), Thing((1, 5), "lock"), Thing((2, 3), "spikes"), Gold((3, 6), 5)
    save_row("level.png", [Image.open(io.BytesIO(to_png(vault, entities=things, cell_pixels=48)))])


def save_book_pages() -> None:
    make_book(book := io.BytesIO(), seed=1, count=40, title="Mazes for Ada", paper="6x9in")
    pages = []
    for number in "1", "4", "41", "43":
        command = ["pdftoppm", "-r", "450", "-f", number, "-l", number]
        page = subprocess.check_output(command, input=book.getvalue())
        pages.append(Image.open(io.BytesIO(page)).reduce(9))
    save_row("book.png", pages, "#d8d5dc")


def save_films() -> None:
    maze = generate(rows=12, cols=18, seed=5, loop_percent=30, start=(0, 0), goal="opposite")
    steps, route = maze.distances(maze.entrance), maze.solution()
    frames = [
        {
            cell: "orange" if far == n else "lightblue"
            for cell, far in np.ndenumerate(steps)
            if far <= n
        }
        for n in range(len(route))
    ]
    frames += [frames[-1] | dict.fromkeys(route[n:], "gold") for n in reversed(range(len(route)))]
    watch(maze, colors=frames).save(IMAGES / "search.gif")

    game = Game.new(seed=4, rows=9, cols=12)
    play_out(ReferenceBot(), game)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        watch(game).save(file := Path(folder, "game.html"))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 900, "height": 480}, offline=True)
        page.goto(file.as_uri())
        page.wait_for_selector("#place:not(:empty)")
        page.fill("#slider", "230")
        page.locator("#slider").blur()
        save_row("watch.png", [Image.open(io.BytesIO(page.screenshot()))], "#d8d5dc", gap=1)


def main() -> None:
    save_tiles()
    save_book_pages()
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
    save_shapes()
    save_vault()
    save_films()


if __name__ == "__main__":
    main()

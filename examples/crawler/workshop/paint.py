"""Paint all of Emberkeep's pictures: python -m examples.crawler.workshop.paint"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from examples.crawler.workshop import folk, props, scenes
from examples.crawler.workshop.brush import Sheet

ASSETS = Path(__file__).parents[1] / "assets"
PROPS = {
    "standing": "gold potion frost key heart ember chest sign tree fountain brazier bones fire",
    "wall": "door gate stairs lever lever_down torch banner roses crack",
    "floor": "vent vent_hot",
}
SURFACES = "garden_wall garden_floor crypt_wall crypt_floor crypt_ceiling"
SURFACES += " forge_wall forge_floor forge_ceiling"


def save(name: str, first: Image.Image, *more: Image.Image) -> None:
    path = ASSETS / f"{name.replace('_', '-')}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    moving = any(frame != first for frame in more)
    first.save(path, save_all=moving, append_images=more * moving, duration=160, optimize=True)


def still(paint: Callable[[Sheet, int], None], frame: int = 0) -> Image.Image:
    paint(sheet := Sheet(), frame)
    return (sheet if paint in (props.fire, props.crack) else sheet.outlined()).image()


def badge(image: Image.Image, side: int) -> Image.Image:
    """Cut out, in the middle of a square."""
    left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
    x, y = (left + right - side) // 2, (top + bottom - side) // 2
    return image.crop((x, y, x + side, y + side))


def empty_heart(sheet: Sheet, frame: int) -> None:
    sheet.flat(props.heart_shape(46), "#50405c")


def main() -> None:
    for name in ["slime", "wasp", "bat", "skeleton", "imp", "golem", "king", "gardener", "peddler"]:
        moods = {"wasp": 2, "bat": 2, "gardener": 1, "peddler": 1}.get(name, 3)
        for mood in ("idle", "dazed", "angry")[:moods]:
            frames = [folk.painted(getattr(folk, name), mood, it).image() for it in range(4)]
            save(f"standing/{name}-{mood}".removesuffix("-idle"), *frames)
    for folder, names in PROPS.items():
        for name in names.split():
            save(f"{folder}/{name}", *(still(getattr(props, name), it) for it in range(4)))
    for name in SURFACES.split():
        getattr(scenes, name)(sheet := Sheet())
        save(f"scenery/{name}", sheet.image())
    save("scenery/garden-sky", scenes.garden_sky())
    for name in ("gold", "potion", "frost", "key"):
        save(f"hud/{name}", badge(still(getattr(props, name)), 24))
    full, empty = (badge(still(it), 16) for it in (props.heart, empty_heart))
    half = empty.copy()
    half.paste(full.crop((0, 0, 8, 16)))
    for count, heart in enumerate([empty, half, full]):
        save(f"hud/heart-{count}", heart)
    for count, blade in enumerate(["#b09080", "#a9b8d0", "#68d8f0"]):
        save(f"hud/sword-{count}", still(partial(props.sword, blade=blade)))
    save("hud/shield", still(props.shield))
    save("cover", scenes.cover().resize((1280, 720), Image.Resampling.NEAREST))
    save("icon", badge(still(props.ember), 32).resize((128, 128), Image.Resampling.NEAREST))


if __name__ == "__main__":
    main()

"""What lies about, what hangs on walls, and what the hero holds. Each is one of four frames."""

from examples.crawler.workshop.brush import (
    BONE,
    CREAM,
    FLAME,
    GOLD,
    INK,
    LEAF,
    RED,
    STEEL,
    STONE,
    WOOD,
    Mask,
    Sheet,
    X,
    Y,
    both,
    box,
    line,
    noise,
    oval,
    poly,
)

ARCH = oval(32, 26, 19, 18) | box(13, 26, 38, 38)


def glint(s: Sheet, x: int, y: int, frame: int) -> None:
    if reach := (0, 1, 2, 1)[frame]:
        s.flat(box(x - reach, y, 2 * reach + 1, 1) | box(x, y - reach, 1, 2 * reach + 1), CREAM)


def gold(s: Sheet, frame: int) -> None:
    for x, y in ((26, 60), (26, 58), (38, 60), (38, 58), (38, 56), (31, 57), (31, 55), (32, 61)):
        s.solid(oval(x, y, 4, 2), GOLD, shine=0.1)
    glint(s, 29, 53, frame)


def potion(s: Sheet, frame: int) -> None:
    s.solid(oval(32, 57, 6) | box(30, 47, 4, 6), "#c0e0f0")
    s.flat(oval(32, 57, 5) & (Y > 54), RED, 3 - (X + Y > 92) + (Y == 55))
    s.solid(box(30, 45, 4, 3), WOOD)
    s.flat(box(29, 54, 1, 3) | box(33, 60 - frame, 1, 1), CREAM)


def frost(s: Sheet, frame: int) -> None:
    s.solid(both(poly(24, 52, 29, 55, 31, 62, 27, 61)), "#58a0e8")
    s.solid(poly(32, 44, 35, 50, 34, 62, 29, 62, 28, 50), "#88dcf8", shine=0.2)
    glint(s, 30, 49, frame)


def key(s: Sheet, frame: int) -> None:
    y = 40 + (0, 1, 2, 1)[frame]
    bits = box(32, y + 10, 5, 2) | box(32, y + 14, 5, 2)
    s.solid(oval(32, y, 5) & ~oval(32, y, 2.3) | box(31, y + 4, 2, 12) | bits, GOLD, shine=0.1)


def heart_shape(y: int) -> Mask:
    return both(oval(29, y, 3.6) | poly(26, y + 2, 31, y + 7, 31, y))


def heart(s: Sheet, frame: int) -> None:
    y = 46 + (0, 1, 2, 1)[frame]
    s.solid(heart_shape(y), "#f03c58")
    s.flat(box(27, y - 2, 2, 1) | box(27, y - 1, 1, 1), CREAM)


def ember(s: Sheet, frame: int) -> None:
    s.fire(32, 52, 11, 30, frame)
    s.solid(poly(32, 39, 37, 46, 32, 55, 26, 46), "#ffd040", shine=0.3)


def chest(s: Sheet, frame: int) -> None:
    body = box(18, 48, 28, 15) | oval(32, 48, 14, 8)
    s.solid(body, WOOD, 0.08)
    s.flat(body & (Y % 4 == 2), WOOD, 1)
    s.solid(body & both(box(20, 0, 3, 64)) | box(18, 49, 28, 2), GOLD)
    s.solid(box(29, 47, 6, 7), GOLD)
    s.flat(box(31, 49, 2, 3), INK)
    glint(s, 21, 44, frame)


def sign(s: Sheet, frame: int) -> None:
    s.solid(box(30, 28, 4, 35), WOOD)
    s.solid(box(19, 31, 26, 16), "#c89058", 0.06)
    s.flat(box(22, 34, 20, 10) & (Y % 3 == 2) & (noise(2, 1) < 0.8), WOOD, 0)


def tree(s: Sheet, frame: int) -> None:
    s.solid(poly(29, 30, 34, 30, 35, 58, 39, 62, 24, 62, 28, 58), WOOD, 0.2)
    for x, y, size in ((32, 13, 11), (19, 20, 10), (45, 20, 10), (23, 31, 10), (41, 31, 10)):
        s.solid(oval(x, y, size + noise(x, 1)), "#f49ac0", 0.25)
    s.solid(oval(32, 22, 10 + noise(3, 1)), "#f8b4d0", 0.25)


def fountain(s: Sheet, frame: int) -> None:
    s.solid(oval(32, 52, 21, 4), "#c8c0b8")
    s.flat(oval(32, 52, 18, 2.5), "#48a8f0", 3 + ((X + frame * 2) % 8 < 2))
    s.solid(box(29, 36, 6, 16), "#c8c0b8")
    s.solid(oval(32, 34, 11, 6) & (Y > 33), "#c8c0b8")
    s.solid(box(11, 54, 42, 9), "#c8c0b8", 0.1)
    s.flat(box(11, 57, 42, 6) & (X % 8 == 3) | box(11, 56, 42, 1), STONE, 2)
    jets = both(line(2, 31, 33, 31, 21, 27, 18, 23, 22, 19, 34, 18, 51))
    s.flat(jets, "#68c0f8", 3 + 2 * ((Y - frame * 2) % 8 < 3))


def brazier(s: Sheet, frame: int) -> None:
    s.solid(both(line(2, 29, 46, 27, 55, 23, 62)) | box(31, 46, 2, 16), "#66628a")
    s.fire(32, 41, 10, 25, frame)
    s.solid(oval(32, 40, 12, 8) & (Y > 39), "#b08040")


def bones(s: Sheet, frame: int) -> None:
    s.solid(line(2, 39, 61, 53, 58) | line(2, 43, 57, 55, 62), BONE)
    s.solid(oval(14, 57, 4.5, 4) | box(12, 59, 5, 4), BONE)
    s.flat(box(11, 57, 2, 2) | box(15, 57, 2, 2), INK)


def roses(s: Sheet, frame: int) -> None:
    for x, y in ((13, 16), (29, 9), (47, 15), (21, 31), (39, 28), (53, 38), (11, 46), (33, 47)):
        s.solid(oval(x - 3, y + 3, 3, 2) | oval(x + 4, y + 2, 3, 2), LEAF)
        s.solid(oval(x, y, 3.4), "#fff0f0")
        s.flat(box(x - 1, y - 1, 2, 2), GOLD)


def _archway(s: Sheet) -> None:
    s.solid(stones := oval(32, 26, 26, 25) | box(6, 26, 52, 38), STONE, 0.15)
    joints = line(1, 12, 9, 20, 17) | line(1, 27, 1, 28, 9) | (Y % 10 == 3) & (Y > 20)
    s.flat(stones & both(joints), STONE, 1)
    s.flat(ARCH, INK)


def door(s: Sheet, frame: int) -> None:
    _archway(s)
    s.flat(ARCH, WOOD, 2.8 + 0.4 * noise(4, 1)[:1] - 2 * (X % 6 == 1) + (X % 6 == 2))
    for y in (22, 50):
        s.solid(ARCH & box(0, y, 64, 4), "#66628a")
        s.flat(ARCH & (y + 1 == Y) & (X % 6 == 4), STEEL)
    s.solid(box(27, 31, 10, 12), GOLD)
    s.flat(oval(32, 35.5, 2) | box(31, 36, 2, 5), INK)


def gate(s: Sheet, frame: int) -> None:
    _archway(s)
    s.flat(ARCH & (Y % 11 < 2), "#7886a8", 2 - Y % 11)
    s.flat(ARCH & ((X - 1) % 6 < 2), "#7886a8", 4 - (X - 1) % 6 * 2)


def stairs(s: Sheet, frame: int) -> None:
    _archway(s)
    for y, half, tone in ((42, 9, 0), (46, 12, 1), (51, 15, 2), (57, 19, 3)):
        s.flat(box(32 - half, y, 2 * half, 64), STONE, tone - (y + 1 < Y) * 0.8)


def lever(s: Sheet, frame: int, knob: int = 21) -> None:
    s.solid(box(26, 25, 12, 20), "#b08040")
    s.flat(box(30, 28, 4, 14), INK)
    s.solid(line(2, 31, 35, 31, knob), STEEL)
    s.solid(oval(32, knob, 3.5), RED if knob < 35 else LEAF, shine=0.1)


def lever_down(s: Sheet, frame: int) -> None:
    lever(s, frame, 48)


def torch(s: Sheet, frame: int) -> None:
    s.solid(box(28, 33, 8, 7), "#66628a")
    s.solid(poly(29, 27, 34, 27, 32, 44, 31, 44), WOOD)
    s.fire(32, 26, 5.5, 17, frame)
    s.solid(box(28, 26, 8, 3), "#7886a8")


def banner(s: Sheet, frame: int) -> None:
    s.solid(both(poly(20, 9, 31, 9, 31, 45, 20, 52)), GOLD)
    s.flat(both(poly(22, 9, 31, 9, 31, 42, 22, 48)), "#a82840", 3 - (X % 7 == 0))
    s.solid(both(poly(25, 21, 28, 26, 31, 19, 31, 31, 26, 31)), GOLD)
    s.solid(box(17, 7, 30, 2), WOOD)


def crack(s: Sheet, frame: int) -> None:
    s.flat(line(1, 30, 8, 34, 18, 29, 27, 35, 38, 31, 47, 34, 63) | line(1, 29, 27, 20, 33), INK)
    s.flat(line(1, 35, 38, 45, 42, 48, 50) | line(1, 34, 18, 43, 15), INK)


def vent(s: Sheet, frame: int, glow: str = INK) -> None:
    s.solid(oval(32, 32, 25), "#77708a")
    s.flat(oval(32, 32, 20) & (X % 8 > 1) & (X % 8 < 6), glow, 3 + frame % 2)


def vent_hot(s: Sheet, frame: int) -> None:
    vent(s, frame, FLAME)


def fire(s: Sheet, frame: int) -> None:
    for x, high, late in ((19, 34, 1), (45, 38, 2), (32, 58, 0)):
        s.fire(x, 63, 12, high, frame + late)


def sword(s: Sheet, frame: int, blade: str = STEEL) -> None:
    s.solid(poly(34, 41, 11, 9, 10, 2, 17, 5, 40, 37), blade, shine=0.1)
    s.flat(line(1, 14, 7, 36, 38), blade, 5)
    s.solid(line(3, 29, 45, 45, 34) | oval(29, 45, 2.5) | oval(45, 34, 2.5), GOLD)
    s.solid(poly(41, 54, 51, 47, 62, 63, 45, 63), "#4a78b8")
    s.solid(oval(43, 49, 7.5, 7), WOOD)
    s.flat(line(1, 38, 49, 43, 45) | line(1, 40, 52, 45, 48), WOOD, 1)


def shield(s: Sheet, frame: int) -> None:
    s.solid(oval(32, 34, 29), STEEL)
    s.flat(oval(32, 34, 25.5), WOOD, 0)
    s.flat(oval(32, 34, 24.5), WOOD, 2.8 + 0.4 * noise(4, 1)[:1] - 2 * (X % 8 == 0) + (X % 8 == 1))
    s.solid(both(box(19, 17, 4, 34)), "#6a4030")
    s.solid(line(11, 2, 62, 14, 41, 38, 35), "#4a78b8")
    s.solid(oval(43, 34, 7), WOOD)

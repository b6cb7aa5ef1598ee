"""The foes and the friends. Each is painted for a mood, and for one of four frames."""

import math
from collections.abc import Callable

from examples.crawler.workshop.brush import (
    BONE,
    CREAM,
    FLAME,
    GOLD,
    INK,
    LEAF,
    RED,
    STEEL,
    WOOD,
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

BOB = 0, 1, 1, 0


def eyes(s: Sheet, x: int, y: int, mood: str, color: str, size: float = 2) -> None:
    if mood == "dazed":
        s.flat(both(line(1, x - 2, y - 2, x, y) | line(1, x - 2, y, x, y - 2)), CREAM)
        return
    s.flat(both(oval(x, y, size) & ~poly(x - 3, y - 4, x + 3, y - 4, x + 3, y - 1)), color)
    s.flat(both(box(x, y, 1, 1)), RED if mood == "angry" else CREAM)


def slime(s: Sheet, mood: str, frame: int) -> None:
    high = {"idle": 27, "angry": 38, "dazed": 20}[mood] + (0, 1, 2, 1)[frame]
    wide, y, color = 30 - high * 0.4, 63 - high // 2, "#38c0b4"
    body = oval(32, 56, wide, high - 7) & (Y < 62) | oval(32, 59, wide + 3, 4)
    s.solid(body | oval(34, 64 - high, 4, 4), color, shine=0.04)
    s.flat(oval(21, y + 8, 1.5) | oval(44, y + 5, 2) | oval(40, y + 11, 1), color, 4)
    s.flat(both(oval(26, y, 3, 4)), INK)
    if mood == "dazed":
        eyes(s, 26, y, mood, CREAM)
    else:
        s.flat(box(24, y - 2, 2, 2) | box(36, y - 2, 2, 2), CREAM)
        s.flat(both(line(2, 22, y - 6, 29, y - 4)), color, 0)
    gape = 8 if mood == "angry" else 3
    s.flat(oval(32, y + 5, 6, gape) & (y + 4 < Y), "#70204a", 2)
    s.flat(both(poly(28, y + 5, 30, y + 5, 29, y + 6)), CREAM)


def wasp(s: Sheet, mood: str, frame: int) -> None:
    y, flap = 27 + BOB[frame], frame % 2 * 5
    s.solid(both(poly(28, y, 14, y - 15 + flap, 8, y - 13 + flap, 9, y - 6 + flap)), "#cfeaf8")
    s.solid(both(poly(28, y + 3, 12, y + flap, 11, y + 5 + flap, 17, y + 8)), "#a8d0ec")
    s.solid(poly(30, y + 21, 33, y + 21, 31, y + 29), STEEL)
    s.solid(belly := oval(32, y + 14, 7, 10), GOLD)
    s.flat(belly & ((Y - y + abs(X - 31.5) // 4) % 5 < 2), "#40304a", 2)
    s.flat(both(line(1, 26, y + 5, 21, y + 10, 22, y + 15)), INK)
    s.solid(oval(32, y + 3, 7, 5), "#6a4a3a", 0.2)
    s.flat(both(line(1, 29, y - 8, 27, y - 14, 24, y - 15)), INK)
    s.solid(oval(32, y - 3, 8, 6.5), GOLD)
    s.solid(both(oval(27, y - 3, 3, 4)), RED)
    s.flat(both(box(26, y - 5, 1, 2) | box(30, y + 3, 1, 3)), CREAM)


def bat(s: Sheet, mood: str, frame: int) -> None:
    y, lift = 30 + BOB[frame] * 2, (-10, -3, 5, -3)[frame]
    top = y + lift
    edge = 6, top + 9, 11, top + 6, 14, y + 9 + lift // 2, 19, y + 5, 23, y + 10, 28, y + 6
    s.solid(both(poly(28, y - 2, 17, top - 6, 9, top - 2, *edge)), "#b0508c")
    bones = line(2, 28, y - 2, 17, top - 6, 9, top - 2) | line(
        1, 17, top - 5, 14, y + 7 + lift // 2
    )
    s.flat(both(bones | line(1, 17, top - 5, 23, y + 8)), "#6a4a9a", 2)
    s.solid(oval(32, y + 6, 6, 8) | both(box(28, y + 12, 2, 4)), "#7a58b0", 0.15)
    s.solid(oval(32, y - 3, 7.5, 6) | both(poly(25, y - 4, 24, y - 15, 31, y - 7)), "#8a68c0")
    s.flat(both(poly(26, y - 7, 26, y - 11, 28, y - 8)), "#f090b0")
    eyes(s, 28, y - 3, mood, "#ffd040")
    s.flat(box(29, y, 6, 2), INK)
    s.flat(both(box(29, y + 1, 1, 3)), CREAM)


def skeleton(s: Sheet, mood: str, frame: int) -> None:
    y = 17 + BOB[frame] + 3 * (mood == "dazed")
    s.solid(poly(23, y + 8, 40, y + 8, 45, 55, 39, 51, 34, 56, 27, 51, 19, 55), "#7a2c48")
    s.solid(both(line(3, 28, 44, 26, 52, 27, 60) | box(23, 60, 6, 3) | oval(26.5, 52, 2.5)), BONE)
    s.solid(poly(26, 41, 37, 41, 38, 48, 34, 46, 31, 50, 25, 47), "#4a5a80")
    s.solid(box(25, 40, 14, 2), WOOD)
    s.flat(oval(32, y + 15, 7, 8), INK)
    s.flat(oval(32, y + 14, 7, 8) & ((Y - y) % 3 > 0), BONE, 3 - ((Y - y) % 3 == 2) - (X > 35))
    s.flat(box(31, y + 7, 2, 33 - y), BONE, 4)
    hand = {"idle": (16, y + 19), "angry": (17, y - 2), "dazed": (17, y + 24)}[mood]
    tip = {"idle": (11, y - 5), "angry": (38, y - 15), "dazed": (6, 61)}[mood]
    s.solid(line(3, 24, y + 10, 18, (y + 14 + hand[1]) // 2, *hand), BONE)
    s.solid(line(3, *hand, *tip), STEEL, shine=0.2)
    s.solid(line(2, hand[0] - 4, hand[1] - 2, hand[0] + 3, hand[1] - 3) | oval(*hand, 2), GOLD)
    s.solid(both(oval(23, y + 9, 4, 3)), "#7886a8")
    for radius, color in ((8, "#7886a8"), (6, WOOD), (2, STEEL)):
        s.solid(oval(44, y + 20, radius, radius * 1.15), color)
    s.solid(oval(32, y - 1, 7.5, 7) | box(28, y + 3, 8, 6), BONE)
    s.solid(oval(32, y - 3, 8.5, 7) & (y - 3 > Y), "#7886a8")
    s.flat(both(oval(28.5, y + 0.5, 2.5, 2.2)) | box(31, y + 3, 2, 1), INK)
    s.flat(box(28, y + 6, 8, 2) & (X % 2 == 0), BONE, 0)
    eyes(s, 29, y + 1, mood, "#60f0ff", 1.4)


def imp(s: Sheet, mood: str, frame: int) -> None:
    y, skin = 30 + BOB[frame] + 3 * (mood == "dazed"), "#e0503c"
    wing = poly(27, y + 9, 13, y - 5 - frame % 2, 8, y + 12, 14, y + 9, 17, y + 17, 22, y + 13)
    s.solid(both(wing), "#7a2c58")
    s.solid(line(2, 36, 54, 46, 57, 51, 51) | poly(48, 50, 54, 45, 54, 53), skin)
    s.solid(both(line(4, 28, 51, 25, 56, 27, 60) | box(23, 60, 6, 3)), "#8a3038")
    s.solid(oval(32, y + 15, 8, 10), skin)
    s.flat(oval(32, y + 17, 4, 5), "#f8a060")
    hand = y - 3 if mood == "angry" else y + 16
    s.solid(both(line(3, 25, y + 9, 19, y + 11, 17, hand) | oval(17, hand, 2.5)), skin)
    s.solid(both(poly(25, y - 4, 22, y - 10, 24, y - 17, 26, y - 10, 29, y - 7)), BONE)
    s.solid(oval(32, y, 9, 8) | both(poly(24, y + 3, 18, y - 4, 25, y - 2)), skin)
    s.flat(both(oval(28, y - 1, 3, 2.5)) | oval(32, y + 3, 6, 3) & (y + 2 < Y), INK)
    s.flat(box(27, y + 3, 10, 1) & (X % 3 > 0), CREAM)
    eyes(s, 28, y - 1, mood, "#ffe040", 2.4)
    for x in (17, 47) if mood != "dazed" else ():
        s.fire(x, hand - 2, *((6, 17) if mood == "angry" else (3, 8)), frame)


def golem(s: Sheet, mood: str, frame: int) -> None:
    y, rock = 20 + BOB[frame] + 3 * (mood == "dazed"), "#858098"
    s.solid(both(poly(22, 45, 30, 45, 29, 62, 18, 62)), rock, 0.15)
    s.solid(trunk := poly(17, y + 3, 46, y + 3, 44, y + 18, 39, 49, 24, 49, 19, y + 18), rock, 0.15)
    s.flat(trunk & (abs(noise(5, 4)) < 0.13), FLAME, 3 + frame % 2)
    s.solid(oval(32, y + 15, 4), FLAME, shine=0.3)
    fist = y - 11 if mood == "angry" else y + 28
    s.solid(both(line(7, 15, y + 6, 10, (y + 6 + fist) // 2, 12, fist)), rock, 0.15)
    s.solid(both(oval(16, y + 5, 8, 7)), rock, 0.15)
    s.solid(both(oval(12, fist, 7.5, 7)), rock, 0.15)
    s.solid(poly(26, y - 8, 37, y - 8, 40, y - 3, 38, y + 6, 25, y + 6, 23, y - 3), rock, 0.1)
    s.flat(box(26, y - 3, 12, 4) | box(28, y + 3, 8, 1), INK)
    eyes(s, 29, y - 1, mood, "#ffb030")


def king(s: Sheet, mood: str, frame: int) -> None:
    y, iron = 20 + BOB[frame] + 2 * (mood == "dazed"), "#66628a"
    s.solid(cape := poly(19, y + 5, 44, y + 5, 55, 62, 8, 62), "#b02840")
    s.flat(cape & both(line(1, 20, 36, 14, 62) | line(1, 22, 44, 19, 62)), "#b02840", 1)
    s.solid(both(poly(24, 44, 30, 44, 29, 62, 20, 62, 23, 57)), iron)
    s.solid(both(oval(26, 52, 3.5, 2.5)), GOLD)
    s.solid(poly(21, y + 6, 42, y + 6, 39, 42, 41, 48, 22, 48, 24, 42), iron, shine=0.05)
    s.solid(box(23, 42, 18, 2) | oval(32, 43, 3), GOLD)
    s.flat(oval(32, y + 15, 5), INK)
    s.fire(32, y + 18, 4, 8, frame)
    hand, head = {"idle": (y + 21, y - 3), "angry": (y + 1, 7), "dazed": (y + 21, 56)}[mood]
    s.solid(line(5, 44, y + 9, 49, y + 17, 46, y + 23) | line(5, 19, y + 9, 11, hand), iron)
    s.solid(line(2, 10, head, 10, hand + (10 if head < hand else -5)), WOOD)
    s.solid(box(2, head - 5, 17, 10), "#8a84a0")
    s.flat(box(4, head - 4, 2, 8) | box(15, head - 4, 2, 8) | oval(10.5, head, 2), FLAME, 4)
    s.solid(oval(11, hand, 3.5) | oval(46, y + 24, 3.5), GOLD)
    s.solid(both(oval(20, y + 8, 6.5, 5) | poly(16, y + 6, 15, y - 1, 21, y + 4)), iron, shine=0.1)
    if mood != "dazed":
        s.fire(32, y - 7, 7, 13, frame)
    s.solid(oval(32, y, 7, 8), iron)
    s.flat(box(26, y - 2, 12, 4) | box(30, y, 4, 7), INK)
    s.solid(both(poly(24, y - 12, 27, y - 8, 29, y - 11, 31, y - 8, 31, y - 5, 25, y - 5)), GOLD)
    eyes(s, 29, y, mood, "#ffb030")


def gardener(s: Sheet, mood: str, frame: int) -> None:
    y, skin = 28 + BOB[frame], "#f0b088"
    s.solid(line(2, 48, 20, 48, 62), WOOD)
    s.solid(box(43, 19, 12, 2) | box(43, 13, 12, 6) & (X % 5 > 2), STEEL)
    s.solid(both(box(24, 57, 6, 6) | box(22, 60, 4, 3)), WOOD)
    s.solid(line(5, 26, y + 10, 19, y + 19) | line(5, 38, y + 10, 46, y + 15), "#d8604c")
    s.solid(oval(32, 48, 11, 14) & (Y < 59), "#4a78b8")
    s.solid(oval(19, y + 21, 2.5) | oval(48, y + 15, 3), skin)
    s.solid(oval(32, y + 1, 8, 7), skin)
    s.solid(both(poly(24, y + 3, 31, y + 5, 31, y + 21, 26, y + 14)), "#e8e4e8", 0.12)
    s.solid(oval(32, y + 3.5, 2.5, 2), "#f09078")
    s.flat(both(box(27, y + (frame == 3), 2, 2 - (frame == 3))), INK)
    s.solid(oval(32, y - 5, 16, 3.5), "#e8c060", 0.15)
    s.solid(oval(32, y - 6, 8, 9) & (y - 5 > Y), "#e8c060", 0.15)
    s.flat(box(24, y - 8, 16, 2), LEAF)
    s.solid(oval(38, y - 8, 2.5), "#ff90b0")


def peddler(s: Sheet, mood: str, frame: int) -> None:
    y, sheet = 24 + (0, 1, 2, 1)[frame], "#a8e0e8"
    s.solid(oval(21, y + 9, 10, 13), WOOD, 0.1)
    s.solid(oval(18, y - 4, 8, 3.5), RED)
    hem = y + 30 + 2 * ((X + frame * 2) % 8 < 4) > Y
    s.solid(oval(32, y + 2, 10, 11) | poly(22, y + 2, 41, y + 2, 45, 62, 20, 62) & hem, sheet)
    s.flat(line(2, 23, y + 10, 41, y + 23), WOOD, 2)
    s.solid(line(4, 40, y + 12, 49, y + 9), sheet)
    s.solid(box(47, y + 12, 7, 10) | box(50, y + 9, 1, 3), GOLD)
    s.flat(box(49, y + 14, 3, 6), CREAM)
    s.flat(both(oval(28, y + 1, 2, 3)) | oval(32, y + 6, 3, 2.5) & (y + 5 < Y), "#303868")
    s.solid(oval(32, y - 7, 13, 2.5) | box(25, y - 18, 14, 11), "#6a4a9a")
    s.flat(box(25, y - 11, 14, 2), GOLD)


def painted(paint: Callable[[Sheet, str, int], None], mood: str, frame: int) -> Sheet:
    """A foe that is about to strike flashes red, and a dazed one sees stars."""
    paint(s := Sheet(), mood, frame)
    s.outlined()
    top = max(int(Y[s.mask & (abs(X - 32) < 6)].min()) - 3, 5)
    if mood == "angry":
        s.outlined(("#ff3030", "#ffd040")[frame % 2])
    for star in range(3 * (mood == "dazed")):
        angle = (star + frame / 4) * math.tau / 3
        x, y = round(32 + 11 * math.cos(angle)), round(top + 3 * math.sin(angle))
        s.flat(box(x - 2, y, 5, 1) | box(x, y - 2, 1, 5) | box(x - 1, y - 1, 3, 3), "#ffe860")
    return s

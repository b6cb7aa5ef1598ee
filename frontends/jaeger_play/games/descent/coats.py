"""A cat's coat, as the Ghoulies' shader takes it."""

import functools

from libjaeger.descent import cat

PATTERNS = "plain", "tabby", "tuxedo", "spotted", "patched", "pointed", "socks"


@functools.cache
def coat_uniform(number: int) -> list[tuple[float, ...]]:
    coat = cat(number).coat
    fur, marks, eyes = ([part / 255 for part in it] for it in (coat.fur, coat.marks, coat.eyes))
    return [(*fur, 1), (*marks, PATTERNS.index(coat.pattern)), (*eyes, 0)]

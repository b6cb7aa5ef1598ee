"""What is seen with no light: Hedi's own beans and, once the battery is dead, the cats' eyes."""

import math

from jaeger_play.animation.lighting import blend, ramp
from jaeger_play.render.bean_styles import BEAN_COLORS
from jaeger_play.render.dressing.chance import cell_randoms
from jaeger_play.render.scene import Form, Scene, Spark, dimmed, linear

_MOTES = 9


def add_bean_light(scene: Scene, strength: float) -> None:
    """Each lies in a pool of its colour, under a wisp of sugar that shows from far off."""
    for bean in filter(None, map(scene.game.jellybeans.get, scene.around)):
        cell, color = bean.cell, linear(BEAN_COLORS[bean.color])
        color = dimmed(color, 1 / max(color))
        phase = scene.now * 1.6 + cell.row * 1.3 + cell.col * 0.9
        hue = dimmed(color, strength * (0.9 + 0.1 * math.sin(phase)))
        far = scene.distance(cell)
        # The one at his feet is dimmed, so that his eye goes to the next.
        scene.light(cell, scene.at(cell, up=0.14), dimmed(hue, 0.15 + 1.5 * ramp(far, 0.5, 2)))
        if cell not in scene.cells:
            continue
        pale = blend(hue, (strength,) * 3, 0.3)
        scene.sparks += [
            Spark(scene.at(cell, up=0.05), 0.26, dimmed(hue, 0.55 + 0.08 * far)),
            Spark(scene.at(cell, up=0.04), 0.1 + 0.012 * far, dimmed(pale, 1.3), Form.GLINT),
        ]
        for index in range(_MOTES):
            share = (scene.now * 0.16 + index * 0.618 + cell.col * 0.37) % 1
            angle, out = index * 2.4 + share * 5, 0.03 + 0.1 * share
            at = scene.at(cell, out * math.cos(angle), 0.06 + 0.55 * share, out * math.sin(angle))
            fade = math.sin(share * math.pi) * (1 - share)
            scene.sparks.append(Spark(at, 0.012 + 0.004 * far, dimmed(pale, 3.5 * fade)))


def add_watchers(scene: Scene, darkness: float) -> None:
    """In the dark the rest of the cats come to look."""
    for cell in scene.cells:
        far = scene.distance(cell)
        # They shut their eyes as he comes near, so that he never finds anything there.
        for number in cell_randoms(scene.game.seed ^ 1, cell)[:3] if 0.9 < far < 6 else ():
            turn, up = number % 628 / 100, 0.08 + number % 61 / 100
            if number % 4:
                at = scene.at(cell, 0.27 * math.cos(turn), up, 0.27 * math.sin(turn))
                lids = ramp((scene.now * 0.23 + number / 97) % 1, 0.03, 0.08)
                lids *= ramp(darkness, number % 7 / 10, 1) * ramp(far, 0.9, 1.4) * ramp(far, 6, 2)
                color = (0.7, 0.85, 0.2) if number % 3 else (1.0, 0.6, 0.12)
                scene.sparks.append(
                    Spark(at, 0.055 + number % 5 * 0.005, dimmed(color, lids), Form.EYES)
                )

"""Remakes docs/images/frames.jpg: the same moments in the window and in the ray caster."""

from pathlib import Path

import numpy as np
from PIL import Image

from jaeger_gym import TaskEnv
from jaeger_play.launcher.offscreen import Offscreen
from libjaeger import Rules
from libjaeger.batch import Batch, draw_frames

PICTURE = Path(__file__).parents[1] / "images" / "frames.jpg"
# Each moment is the game that shows the most of these fields.
MOMENTS = (
    "lit_4 gold_1 mushroom_2 red_bean_0 open_left_1 ghoulie_4",
    "progress ghoulie_1 lit_2 gold",
    "door_ahead_1 open_right_0 green_bean_0 gold",
)

if __name__ == "__main__":
    rules = Rules(gold_percent=25, mushroom_percent=10, ghoulie_percent=10)
    batch, rng = Batch(range(20_000), rules=rules, loop_percent=60), np.random.default_rng(0)
    for _ in range(24):
        batch.step((batch.masks()[:, :15] * rng.random((len(batch), 15))).argmax(axis=1))
    seen, names = batch.observe(), TaskEnv().feature_names
    window, sheet = Offscreen(240, 180), Image.new("RGB", (668, 184 * len(MOMENTS) - 4), "white")
    for row, fields in enumerate(MOMENTS):
        index = (seen[:, [*map(names.index, fields.split())]] > 0).sum(axis=1).argmax()
        large = draw_frames(seen[[index]], width=160, height=120)[0]
        frames = window.frame(batch.game(index)), large, draw_frames(seen[[index]])[0]
        for col, (frame, width) in enumerate(zip(frames, (240, 240, 180), strict=True)):
            picture = Image.fromarray(frame).resize((width, 180), Image.Resampling.NEAREST)
            sheet.paste(picture, (244 * col, 184 * row))
    sheet.save(PICTURE, quality=90, subsampling=0)

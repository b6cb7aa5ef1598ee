"""The ray caster's frames."""

import multiprocessing

import numpy as np
import pytest

from jaeger_gym.features import feature_names
from libjaeger import ArgumentError, Rules
from libjaeger.batch import Batch, draw_frames
from tests.batch.twins import BUSY

NAMES = feature_names(Rules())


def corridor(cells=6, **changes):
    fields = {f"lit_{cell}": 1 for cell in range(cells)}
    fields |= {f"open_ahead_{cell}": 1 for cell in range(cells - 1)} | changes
    assert {*fields} <= {*NAMES}
    return np.array([[fields.get(name, 0) for name in NAMES]], np.float32)


def frame(cells=6, **changes):
    return draw_frames(corridor(cells, **changes))[0].astype(int)


@pytest.mark.parametrize("cell", range(6))
def test_all_that_is_in_the_flashlight_can_be_told_apart_at_64_pixels(cell):
    fields = "open_ahead door_ahead door_behind gold red_bean green_bean blue_bean mushroom ghoulie"
    if cell < 4:  # Farther off, a side is much thinner than a pixel.
        fields += " open_left open_right door_left door_right"
    views = [{f"{field}_{cell}": 1} for field in fields.split()]
    views += {}, {f"ghoulie_{cell}": 1, f"sated_{cell}": 1}
    frames = {frame(cell + 1, **view).tobytes() for view in views}
    assert len(frames) == len(views)


def test_a_triple_shows_from_left_to_right_in_its_colours():
    shown = frame(first_blue=1, second_red=1, third_green=1)[9]
    assert [shown[col].argmax() for col in (22, 33, 44)] == [2, 0, 1]
    assert len({frame(first_red=1, progress=done / 2).tobytes() for done in range(3)}) == 3


@pytest.mark.parametrize("field", ["gold", "good_ticks", "bad_ticks", "ticks"])
def test_a_bar_is_as_long_as_its_share(field):
    changed = (frame(**{field: 0.25}) != frame()).any(axis=(0, 2))
    assert np.flatnonzero(changed).tolist() == list(range(16))


def test_left_is_left_and_an_opening_is_dark():
    opened = frame(open_left_0=1)
    assert opened[28, :8].max() == 0 < opened[28, -8:].min()


def test_the_light_falls_off():
    ends = [frame(cells)[30:34, 31:33].mean() for cells in (1, 3, 6)]
    assert ends[0] > 1.3 * ends[1] > 1.69 * ends[2]


def test_nothing_shows_beyond_the_light():
    assert np.array_equal(frame(2, ghoulie_2=1, open_left_2=1, gold_4=1), frame(2))


@pytest.mark.parametrize(("width", "height"), [(1, 1), (1, 40), (200, 2), (33, 47)])
@pytest.mark.parametrize("cells", [1, 14])
def test_any_numbers_at_any_size_stay_in_bounds_and_fill_the_frame(width, height, cells):
    odd = [0, 0.5, 1, 1, 1, 1, 1, 1, -1, 1e30, np.inf, np.nan]
    rows = np.random.default_rng(0).choice(odd, (50, 18 + 16 * cells)).astype(np.float32)
    out = np.full((50, height, width, 3), 255, np.uint8)
    assert draw_frames(rows, width=width, height=height, out=out, threads=2) is out
    again = draw_frames(np.asfortranarray(rows), width=width, height=height, out=out * 0)
    assert np.array_equal(out, again)


def frames_after_a_step(threads):
    batch = Batch(range(20), rules=BUSY, threads=threads)
    batch.step([1] * 20)
    return draw_frames(batch.observe(), threads=threads)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_worker_that_was_forked_after_threads_ran_draws_the_same():
    here = frames_after_a_step(2)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert np.array_equal(pool.apply_async(frames_after_a_step, [2]).get(20), here)


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (corridor()[0], {}, "observations must be rows"),
        (corridor()[:, :-1], {}, "observations must be rows"),
        (corridor()[:, :18], {}, "observations must be rows"),
        (corridor().astype(float), {}, "not an array of float64"),
        (corridor(), {"width": 0}, "width must be"),
        (corridor(), {"height": 1025}, "height must be"),
        (corridor(), {"out": np.zeros((1, 64, 63, 3), np.uint8)}, "out must be"),
    ],
)
def test_bad_input_is_refused(rows, options, message):
    with pytest.raises(ArgumentError, match=message):
        draw_frames(rows, **options)

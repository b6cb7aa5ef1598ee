import wave
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from jaeger_play.skin import clip, files, picture
from jaeger_play.skin.look import Look
from jaeger_play.skin.skin import Scenery, Skin, with_looks
from libjaeger import ArgumentError, Walked

DATA = Path(__file__).with_name("data")
PLACE = {"wall": "red", "floor": (0, 0, 9)}


def silence(path, seconds):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 1, 8000, 0, "NONE", ""))
        file.writeframes(b"\x80" * 8000 * seconds)
    return path


@pytest.mark.parametrize("name", ["a440.wav", "a440.ogg", "a440.mp3"])
def test_each_kind_of_sound_file_is_found_beside_the_code_and_keeps_its_pitch(name):
    samples = Skin(sounds={Walked: f"data/{name}"}).sounds[Walked].samples[:, 0]
    pitches = np.fft.rfftfreq(len(samples), 1 / clip.RATE)
    assert pitches[np.abs(np.fft.rfft(samples)).argmax()] == pytest.approx(440, abs=6)


@pytest.mark.parametrize("suffix", ["gif", "png"])
def test_an_animation_keeps_its_frames_and_their_times(tmp_path, suffix):
    red, blue = (Image.new("RGB", (2, 2), color) for color in ("red", "blue"))
    red.save(
        path := tmp_path / f"it.{suffix}", save_all=True, append_images=[blue], duration=[100, 300]
    )
    it = Look(picture=path).picture
    shown = [it.frames[it.frame_at(at)].getpixel((0, 0))[0] for at in (0.05, 0.15, 0.35, 0.45)]
    assert shown == [255, 0, 0, 255]


def test_sixteen_bits_of_grey_stay_grey(tmp_path):
    deep = Image.fromarray(np.array([[0x4040, 7]], np.uint16))
    deep.save(tmp_path / "it.png", transparency=7)
    frame = Look(picture=tmp_path / "it.png").picture.frames[0]
    assert (frame.getpixel((0, 0)), frame.getpixel((1, 0))[3]) == ((64, 64, 64, 255), 0)


@pytest.mark.parametrize(
    ("make", "arguments", "words"),
    [
        (Skin, {"view": "side"}, "view must be"),
        (Skin, {"sounds": {"hit": "no.wav"}}, "no.wav: No such file"),
        (Skin, {"sounds": {"hit": __file__}}, "no sound in WAV, Ogg Vorbis or MP3"),
        (Skin, {"sounds": {int: "a.wav"}}, "a Happened's name or a class of event"),
        (Skin, {"scenery": "cave"}, "must be a Scenery or a function"),
        (Skin, {"draw": lambda canvas: None}, "a canvas and the game"),
        (Skin, {"blows": [3]}, "each of blows"),
        (Skin, {"icon": DATA}, "cannot use the picture"),
        (Scenery, {**PLACE, "wall": "brick.png"}, "brick.png: No such file"),
        (Scenery, {**PLACE, "sky": "bleu"}, "sky must be"),
        (Scenery, {**PLACE, "light": 2}, "light must be a number from 0 to 1"),
        (Scenery, {**PLACE, "music": 3}, "music must be the path"),
        (Look, {"shape": "key", "on": "ceiling"}, "on must be"),
    ],
)
def test_a_mistake_is_named_as_it_is_made(make, arguments, words):
    with pytest.raises(ArgumentError, match=words):
        make(**arguments)


@pytest.mark.parametrize(
    ("module", "limit", "make"),
    [
        (clip, "MOST_MINUTES", lambda: Scenery(**PLACE, music=silence("long.wav", 61))),
        (files, "MOST_BYTES", lambda: Skin(sounds={"hit": silence("big.wav", 1)})),
        (picture, "MOST_PIXELS", lambda: Skin(cover=Image.new("RGB", (2, 1)))),
    ],
)
def test_what_is_past_a_limit_is_refused(module, limit, make, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(ArgumentError, match=r"over the limit|from 1 to 1 pixels"):
        make()


def test_more_looks_leave_the_rest_of_a_skin_as_it_is():
    skin = Skin(
        looks={"a": Look("key")}, sounds={"hit": DATA / "a440.wav"}, blows=["hit"], map=True
    )
    more = with_looks(skin, {"b": Look("orb")})
    assert ({*more.looks}, more.sounds, more.blows, more.map) == (
        {*"ab"},
        skin.sounds,
        {"hit"},
        True,
    )

import math

import pytest

from jaeger_play.gameplay.pose import yaw_of
from libjaeger.descent import Mood, Tuning, status
from tests.play.levels import Page, descending, wait

NO_CATS = {"ghoulie_percent": 0, "most_ghoulie_percent": 0}


def baron(now):
    return next((sound for sound in now.sounds if sound.source == "baron"), None)


def near_the_chair(**tuning):
    def there(game, now):
        return baron(now) and baron(now).steps == 3

    return descending(there, tuning=Tuning(**NO_CATS, **tuning))


@pytest.mark.parametrize("side", [-1, 1])
def test_he_snores_from_the_side_that_the_game_names_and_the_hud_marks_it(side):
    app = near_the_chair()
    app.live.pose.yaw = yaw_of(baron(status(app.live.game)).direction) - side * math.pi / 2
    app.cues.clear()
    wait(app, 4)
    (snore,) = (cue for cue in app.cues if cue.name == "snore")
    assert snore.pan * side > 0.8
    places = {}
    page = Page(app)
    page.text = lambda text, at, *_, **__: places.update({text: at})
    app.screen.draw(page)
    assert (places["snoring"][0] - 640) * side > 200
    assert "key" in places


def test_snoring_then_silence_then_steps_and_humming():
    app, heard = near_the_chair(sleep_ticks=900, least_sleep=0), {}
    while "tread" not in heard.get("awake", ()) or "hum" not in heard["awake"]:
        app.cues.clear()
        app.update(0.05)
        mood = status(app.live.game).baron.mood
        stage = mood if mood in (Mood.ASLEEP, Mood.STIRRING) else "awake"
        heard.setdefault(stage, set()).update(cue.name.rstrip("0123") for cue in app.cues)
        assert {cue.name for cue in app.cues} <= set(app.bank.recipes)
        assert app.live.game.tick < 1500
    assert {"snore", "bed"} <= heard[Mood.ASLEEP]
    assert heard[Mood.STIRRING] <= {"snort", "jingle", "lift"}
    assert "snore" not in heard["awake"]


def test_each_look_has_its_ambience_and_the_dark_a_heartbeat():
    beds = []
    for floor in 1, 5, 9:
        app = descending(first_floor=floor)
        beds += [cue.name for cue in app.cues if cue.name.startswith("bed")]
    assert beds == ["bed0", "bed1", "bed2"]
    app = descending(tuning=Tuning(battery=100, **NO_CATS))
    wait(app, 14)
    assert {"snuffed", "pulse", "dark"} <= {cue.name for cue in app.cues}

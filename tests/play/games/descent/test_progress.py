import json
import shutil
from pathlib import Path

import pytest

from jaeger_play.games.descent.progress import Progress
from libjaeger.descent import status
from tests.play.levels import (
    Page,
    choose,
    commanded,
    descending,
    opened,
    played,
    progress,
    saves,
    tap,
)

FIRST = Path(__file__).parents[2] / "storage/data" / "version-1"
RUNS = Path(__file__).parents[3] / "descent/data"


def test_version_1_opens_whole_and_lets_him_start_deeper(home):
    shutil.copy(FIRST / "descent.json", home)
    app = opened()
    assert progress(app).cats == {10: "2026-12-24", 34: "2026-12-24", 150: "2026-12-25"}
    app.go_to_title()
    choose(app, "Records")
    assert {"363", "612", "6 of 12", "3 of 500", "363 banked", "8:12"} <= set(Page(app).words)
    tap(app, "ESCAPE")
    for label in "Descent", "Start on", "New run":
        choose(app, label)
    assert (status(app.live.game).floor, app.notices.told) == (5, {})


def test_two_windows_lose_no_cat_and_a_wrong_row_is_told_and_kept(home):
    rows = [{"number": 501, "date": ""}, {"number": 3, "date": ""}]
    (home / "descent.json").write_text(json.dumps({"cats": rows, "mine": 1}))
    told = []
    one, other = (Progress(home / "descent.json", told.append) for _ in range(2))
    one.add_cats([1, 3])
    other.add_cats([2])
    written = json.loads((home / "descent.json").read_text())
    assert ([row["number"] for row in written["cats"]], written["mine"]) == ([501, 3, 1, 2], 1)
    assert "cat 1 needs a number from 1 to 500" in told[0]


def test_a_damaged_file_is_set_aside(home):
    (home / "descent.json").write_text("{")
    Progress(home / "descent.json", print).add_cats([1])
    assert (home / "descent.json.damaged").read_text() == "{"


def test_a_run_saves_beside_the_classic_game_and_resumes_with_no_mod(home):
    played().close()
    classic = saves(home)[0].read_bytes()
    app = descending(lambda game, now: now.floor == 2)
    app.close()
    assert saves(home)[0].read_bytes() == classic
    for arguments in (
        ["--resume"],
        ["--descent", "--resume"],
        ["--resume", saves(home)[1]],
    ):
        again = commanded(*arguments)
        assert again.live.game.digest() == app.live.game.digest()
        again.close()
    assert len(saves(home)) == 2


def test_a_run_of_version_1_goes_on_where_it_was_left(home):
    shutil.copy(FIRST / "saved-descent.json", home)
    app = commanded("--resume")
    now = status(app.live.game)
    assert (now.floor, len(now.charms), app.notices.told) == (2, 1, {})
    assert app.live.route.walks
    assert set(progress(app).cats) == set(now.appeased) != set()


def test_pages_join_a_file_of_version_1_and_nothing_else_in_it_changes(home):
    shutil.copy(FIRST / "descent.json", home)
    before = json.loads((home / "descent.json").read_text())
    Progress(home / "descent.json", print).add_pages([2, 1])
    pages = {"pages": [{"number": 1}, {"number": 2}]}
    assert json.loads((home / "descent.json").read_text()) == before | pages


@pytest.mark.parametrize("name", ["mid-floor", "in-the-lift", "many-charms"])
def test_a_run_of_the_last_release_replays_with_no_warning(name):
    app = commanded("--replay", RUNS / f"{name}-0.2.0.json")
    assert ("Replay   1×" in Page(app), app.notices.told) == (True, {})

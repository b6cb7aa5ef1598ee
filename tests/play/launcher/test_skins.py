"""A whole game of somebody else's: its program, its HUD and its sounds."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import click
import pytest
from PIL import Image, ImageChops, ImageFont

from jaeger_play import Scenery, Skin
from jaeger_play.launcher.playing import opened
from libjaeger import ArgumentError, Cell, Direction, Game, Gauge, Mod, Walked, generate
from tests.play.levels import Page, choose, commanded, played, screen, tap, wait
from tests.play.skinned import PLACE, maker, playing

TONE = Path(__file__).parents[1] / "skin/data/a440.wav"
TOP = Skin(view="top", scenery=PLACE, undo=True)


def won_at_the_third_cell(turn, event):
    if isinstance(event, Walked) and event.cell == (1, 3):
        turn.end("won")


def program(**members):
    new_game = maker(react=won_at_the_third_cell, scores=lambda turn: 1200, **members)
    return opened(new_game, TOP, None)


def walk(app, *keys):
    for key in keys:
        tap(app, key)
        wait(app, 0.3)


def test_a_function_is_a_whole_program_with_saves_and_scores_in_a_folder_of_its_own(home):
    app = program(name="../My Game")
    assert [item.label for item in app.screen.items()][:2] == ["New game", "Settings"]
    walk(app, "ENTER", "D", "S", "Z")
    app.close()
    [folder] = (home / "games").iterdir()
    assert (folder.name[:8], len(list(folder.glob("saved-*")))) == ("my-game-", 1)

    app = program(name="../My Game")
    choose(app, "Continue")
    walk(app, "D")
    wait(app, 2)
    assert {"Score", "1,200", "1.  1,200"} <= {*Page(app).words}
    app.close()
    assert "Your best: 1,200." in Page(program(name="../My Game"))
    assert [path.name for path in folder.glob("*.json")] == ["scores.json"]


def test_under_a_scenery_no_screen_speaks_of_the_cellars_things():
    app, words = program(), []
    for keys in [], ["ENTER"], ["H"], ["H", "ESCAPE"], ["DOWN", "ENTER", "UP", "UP", "ENTER"]:
        walk(app, *keys)
        words += [word for word in Page(app).words if "settings.json" not in word]
    assert screen(app) == "Keys"
    walk(app, *["ESCAPE"] * 3, "D", "D")
    wait(app, 2)
    said = " ".join([*words, *Page(app).words]).lower()
    gerts = "jäger", "hedi", "gold", "seed", "size", "bean", "throw", "ghoul", "0:0", "flashlight"
    assert (screen(app), [word for word in gerts if word in said]) == ("Ending", [])
    assert {cue.name for cue in app.cues} <= {"click", "ended"}


def test_a_file_gives_its_skin_and_its_looks_add_to_it(tmp_path):
    (file := tmp_path / "game.py").write_text(
        "from jaeger_play import Look, Skin\nfrom tests.play.skinned import maker\n"
        "new_game, LOOKS = maker(), {'b': Look('orb')}\n"
        "SKIN = Skin(view='top', looks={'a': Look('key')})"
    )
    skin = commanded("--mod", file).live.skin
    assert (skin.view, {*skin.looks}) == ("top", {"a", "b"})


def test_a_function_picks_the_scenery_at_each_level_and_after_an_undo():
    night = Scenery(wall="black", floor="black")
    skin = {"scenery": lambda game: night if game.labyrinth.rows == 9 else PLACE, "undo": True}
    below = generate(rows=9, cols=9, seed=1)
    app = playing("top", skin, act=lambda turn, action: turn.enter(below, []) or 1)
    walk(app, "X")
    assert app.live.scenery is night
    walk(app, "Z")
    assert app.live.scenery is PLACE


def test_a_skins_sounds_are_heard_by_name_or_class_and_from_their_cell(tmp_path):
    def act(turn, action):
        turn.emit("creak", Cell(1, 6))

    app = playing("top", {"sounds": {"creak": TONE, Walked: TONE}}, act=act)
    walk(app, "D")
    creak, step = app.cues
    assert (bool(creak.clip and step.clip), creak.pan > 0.8, step.pan) == (True, True, 0)
    assert creak.gain < step.gain
    tap(app, "ESCAPE")
    choose(app, "Settings")
    assert app.screen.hushed


def test_a_hud_of_ones_own_takes_the_place_of_the_usual_one():
    def draw(canvas, game):
        canvas.text(game.steps, 10, 10)
        canvas.box(0, 0, 33, 5, "red")
        canvas.picture(Image.new("RGB", (4, 2), "blue"), 0, 0, height=50)

    page = Page(playing(skin={"draw": draw}, hud=lambda turn: ["Usual"]))
    assert ("0" in page.words, "Usual" in page, page.widths((255, 0, 0))) == (True, False, [33])
    assert page.painters[0](100).size == (100, 50)
    with pytest.raises(ArgumentError, match="color must be"):
        Page(playing(skin={"draw": lambda canvas, game: canvas.box(0, 0, 1, 1, "rde")}))


def test_a_hud_of_ones_own_knows_how_long_ago_the_last_step_was():
    app = playing(skin={"draw": lambda canvas, game: canvas.text(f"{canvas.since:.1f}", 0, 0)})
    assert float(Page(app).words[0]) > 100
    tap(app, "X")
    assert Page(app).words[0] == "0.0"
    wait(app, 0.5)
    assert Page(app).words[0] == "0.5"


def test_a_hud_of_ones_own_can_name_the_players_keys(capture):
    def draw(canvas, game):
        canvas.text(f"{canvas.key('guard')} {canvas.key('wait')}", 0, 0)

    app = playing(skin={"draw": draw}, actions=("guard",), keys={"guard": "Q"})
    assert Page(app).words[0] == "Q X"
    capture.photograph(app.screen.shown)  # --screenshot knows them too.
    with pytest.raises(ArgumentError, match="no key is for 'guard'; there are forward"):
        Page(playing(skin={"draw": draw}))


def test_what_the_title_page_has_said_is_not_said_again():
    app = program(intro="Find the cheese.")
    assert "cheese" in Page(app)
    tap(app, "ENTER")
    assert "cheese" not in Page(app)
    assert "cheese" in Page(playing(intro="Find the cheese."))


def test_words_of_an_earlier_move_soon_go():
    def words(turn, event):
        return "A long tale. " * 9 if isinstance(event, Walked) and event.cell == (1, 2) else None

    app = playing("top", words=words)
    walk(app, "D")
    wait(app, 2)
    assert "tale" in Page(app)
    walk(app, "D")
    wait(app, 1)
    assert "tale" not in Page(app)


def test_a_skins_font_is_written_in(capture, tmp_path):
    (file := tmp_path / "own.ttf").write_bytes(ImageFont.load_default(9).font_bytes)
    usual, own, again = (
        capture.photograph(playing(skin=skin, hud=lambda turn: ["Words"]).screen.shown)
        for skin in ({}, {"font": file}, {})
    )
    assert ImageChops.difference(usual, own).getbbox()
    assert usual == again
    with pytest.raises(ArgumentError, match=r"font .*a440\.wav: it is not a TrueType"):
        Skin(font=TONE)


def test_the_hud_cuts_nothing_in_silence():
    long = " ".join(f"w{number}" for number in range(60))
    lines = ["one\ntwo", long, *(Gauge(f"g{number}", 1, 2) for number in range(40))]
    words = Page(playing(hud=lambda turn: lines)).words
    assert {"one", "two", "g11"} <= {*words}
    assert long in " ".join(words)
    assert f"…and {40 - sum(word.startswith('g') for word in words)} more" in words


def test_all_of_a_steps_words_are_shown_whole():
    def act(turn, action):
        turn.emit("first")
        turn.emit("second")

    app = playing(act=act, words=lambda turn, event: f"{getattr(event, 'name', '')} " * 50)
    tap(app, "X")
    said = " ".join(Page(app).words).split()
    assert (said.count("first"), said.count("second")) == (50, 50)


def test_the_map_has_what_he_has_seen_and_keeps_a_secret_door_through_a_save():
    def shuts(turn, cell, side):
        return cell.neighbor(side).col == 4

    app = playing(skin={"map": True}, facing=Direction.EAST, shuts=shuts)
    live = app.live
    assert {cell.col for cell in live.seen} == {1, 2, 3}
    walk(app, "LEFT")
    assert type(live).resumed(live.game, live.notes(), live.skin).seen == live.seen
    assert any("minimap" in str(key) for key in Page(app).pictures)


def test_keys_that_a_game_takes_over_cause_no_notice(capsys):
    app = playing("free", actions=("attack", "use"), keys={"attack": "SPACE", "use": "E"})
    assert (app.notices.told, capsys.readouterr().err) == ({}, "")
    assert [app.controls.key_down(key).command for key in ("SPACE", "E")] == ["attack", "use"]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_a_program_that_is_told_to_end_saves_first(display, home):
    script = """
import os, signal
from jaeger_play import play
from jaeger_play.app.app import App
from tests.play.launcher.test_skins import TOP, maker, tap

def update(app, seconds, update=App.update):
    tap(app, "ENTER" if app.live is None else "X")
    update(app, seconds)
    if app.live.game.steps == 3:
        os.kill(os.getpid(), signal.SIGTERM)

App.update = update
play(maker(), skin=TOP)
"""
    ended = subprocess.run(
        [sys.executable, "-c", script], env=os.environ | {"DISPLAY": display}, timeout=120
    )
    assert ended.returncode == -signal.SIGTERM
    app = opened(maker(), TOP, None)
    choose(app, "Continue")
    assert app.live.game.steps == 3


def test_an_ending_that_is_taken_back_and_reached_again_scores_once():
    app = program(facing=Direction.EAST)
    walk(app, "ENTER", "D", "D", "Z", "D", "Z", "D")
    assert (screen(app), len(app.files.scores.rows)) == ("Ending", 1)


class Goal(Mod):
    name = "goal"

    def __init__(self, far):
        self.far = far

    def hud(self, turn):
        return [str(self.far)]


def saved_by(new_game):
    app = opened(new_game, TOP, None)
    walk(app, "ENTER", "X")
    app.close()
    return app.live.game


def test_a_game_whose_mod_is_made_from_the_seed_goes_on():
    def new_game(seed):
        return Game.new(seed=seed, rows=3, cols=3, mods=[Goal(seed)])

    saved, app = saved_by(new_game), opened(new_game, TOP, None)
    choose(app, "Continue")
    assert (app.live.game.digest(), app.live.game.hud()) == (saved.digest(), saved.hud())


@pytest.mark.parametrize(
    "changed",
    [
        {"hud": lambda turn: [turn.memory["lives"]], "start": lambda t: t.memory.update(lives="3")},
        {"hud": lambda turn: [str(int("x" * turn.tick or 0))]},
        {"version": 2},
    ],
)
def test_a_save_that_changed_code_cannot_open_is_named_and_left_whole(changed):
    saved_by(maker())
    app = opened(maker(**changed), TOP, None)
    assert "An unfinished game is kept" in Page(app)
    assert app.screen.items()[0].label == "New game"
    assert opened(maker(), TOP, None).screen.items()[0].label == "Continue"


def test_the_command_and_the_program_share_their_saves_and_none_is_recorded_over(home, tmp_path):
    (file := tmp_path / "game.py").write_text(
        "from tests.play.skinned import maker\nnew_game = maker()"
    )
    saved = saved_by(maker())
    assert commanded("--mod", file, "--resume").live.game.digest() == saved.digest()
    with pytest.raises(click.UsageError, match="would replace an unfinished game"):
        commanded("--seed", 4, "--record", next(home.glob("games/*/saved-*")))


def test_a_quicker_win_counts_though_the_game_has_undo():
    app = program(facing=Direction.EAST)
    walk(app, "ENTER", "X", "D", "D")
    wait(app, 2)
    choose(app, "This one again")
    walk(app, "D", "D")
    assert len({score.ticks for score in app.files.scores.rows}) == 2


def test_programs_with_no_mods_do_not_share_their_saves(monkeypatch):
    def new_game(seed):
        return Game.new(seed=seed, rows=3, cols=3)

    monkeypatch.setattr(sys, "argv", ["one.py"])
    saved_by(new_game)
    assert opened(new_game, TOP, None).screen.saves
    monkeypatch.setattr(sys, "argv", ["other.py"])
    assert not opened(new_game, TOP, None).screen.saves


def test_what_was_kept_in_the_common_folder_still_counts_and_our_own_games_stay_out(home, tmp_path):
    (file := tmp_path / "game.py").write_text(
        "from tests.play.skinned import maker\nnew_game = maker(name='game')"
    )
    app = program(name="game", facing=Direction.EAST)
    walk(app, "ENTER", "D", "D")
    app.begin(app.new_game.make())
    walk(app, "D")
    app.close()
    for path in list(home.glob("games/*/*.json")):
        path.rename(home / path.name)
    played().close()
    app = commanded("--mod", file)
    assert [item.note for item in app.screen.items()[:2]] == [
        "Go on where you left off.",
        "Your best: 1,200.",
    ]

import json

import pytest

from jaeger_play.input.commands import Command
from jaeger_play.render.quality import Quality
from jaeger_play.storage.settings import Settings, SettingsFile
from libjaeger import Difficulty


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"volume": 101}', "volume must be a number from 0 to 100, not 101"),
        ('{"volume": NaN}', "volume must be a number"),
        ('{"head_bob": "no"}', "head_bob must be true or false"),
        ('{"quality": []}', "one of auto, low, medium, high"),
        ('{"keys": {"jump": "J"}}', "'jump' is not a command"),
        ('{"keys": {"eat": 3}}', "eat must be a list of names"),
        ('{"volumen": 3}', "'volumen' is not a setting"),
        ('{"volume": 3\n "head_bob": true}', "line 2"),
    ],
)
def test_a_slip_in_the_settings_is_named(home, text, cause):
    (home / "settings.json").write_text(text)
    reports = []
    assert SettingsFile(reports.append).current == Settings()
    assert cause in reports[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_settings_saved_by_notepad_are_read(home, encoding):
    (home / "settings.json").write_text('{\r\n"volume": 20\r\n}', encoding)
    assert SettingsFile(pytest.fail).current.volume == 20


def test_an_edit_made_while_the_game_runs_survives(home):
    file = SettingsFile(pytest.fail)
    (home / "settings.json").write_text('{"keys": {"eat": "X"}}')
    file.change(volume=10)
    current = SettingsFile(pytest.fail).current
    assert (current.volume, current.keys[Command.EAT]) == (10, ("X",))


def test_case_and_trailing_commas_are_forgiven(home):
    text = '{"Quality": "LOW", "difficulty": "Hard", "head_bob": True, "keys": {"EAT": ["x",],},}'
    (home / "settings.json").write_text(text)
    now = SettingsFile(pytest.fail).current
    assert (now.quality, now.difficulty, now.head_bob) == (Quality.LOW, Difficulty.HARD, True)
    assert now.keys[Command.EAT] == ("X",)


def test_a_bad_entry_is_told_once_and_all_that_is_not_understood_is_written_back(home):
    odd = {"brightness": 999, "fog\x1b": ["a,]", "True"], "keys": {"jump": "J", "eat": "X"}}
    (home / "settings.json").write_text(json.dumps(odd | {"Volume": 20, "mouse_speed": 50}))
    reports = []
    file = SettingsFile(reports.append)
    assert (file.current.volume, file.current.keys[Command.EAT]) == (20, ("X",))
    file.change(volume=30)
    written = json.loads((home / "settings.json").read_text())
    assert (odd | {"volume": 30, "mouse_speed": 50}).items() <= written.items()
    assert "Volume" not in written
    assert len(reports) == 1
    assert reports[0].isprintable()


def test_a_command_from_a_newer_version_keeps_its_keys_when_others_are_changed(home):
    (home / "settings.json").write_text('{"keys": {"fly": ["X"], "EAT": ["Y"]}}')
    file = SettingsFile([].append)
    file.change(keys=file.current.keys | {Command.EAT: ("Z",)})
    keys = json.loads((home / "settings.json").read_text())["keys"]
    assert (keys["fly"], keys["eat"], "EAT" in keys) == (["X"], ["Z"], False)

import pytest

from jaeger_play.input.controls import Command
from jaeger_play.storage.settings import Settings, SettingsFile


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
        ('{"volume": 3,\n}', "line "),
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

"""What a seed makes, and what a stored file means, never change."""

import shutil

import pytest

from libjaeger import MAX_SEED, Color, Encounter, load_game_with_notes
from tests.catalog import catalog


@pytest.mark.parametrize("name", catalog.SECTIONS)
def test_the_engine_makes_what_the_catalog_shows(name):
    differences = catalog.differences(name)
    advice = "If the change is meant, run: python tests/catalog/catalog.py --rewrite"
    assert not differences, f"{differences}\n{advice}"


def test_a_difference_is_shown(tmp_path, monkeypatch):
    stored = shutil.copytree(catalog.DATA, tmp_path / "data") / "labyrinths.txt"
    stored.write_bytes(stored.read_bytes().replace(b"|", b" ", 1))
    monkeypatch.setattr(catalog, "DATA", stored.parent)
    assert "\n+|" in catalog.differences(stored.name)


def test_a_saved_game_of_version_1_loads_and_replays():
    """Pinned here, where rewriting the catalog does not reach. Never remake the file."""
    game, notes = load_game_with_notes(catalog.DATA / "saved-v1.json")
    assert notes == {"player": "Jäger"}
    assert (game.seed, game.tick, game.hedi.gold, game.rules.max_theft) == (MAX_SEED, 23, 3, 2)
    assert game.encounter == Encounter(0, (Color.RED, Color.GREEN, Color.BLUE), 1, 90)
    assert game.digest() == "b1d09db98943faf620e98e33a0c2487f9bccce3685850832037d34642f6bdf63"
    replay = game.restart()
    for action in game.history:
        replay.step(action)
    assert replay.digest() == game.digest()

import pytest

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.storage import autosave
from libjaeger import Action, save_game
from tests.play.levels import corridor


@pytest.mark.parametrize(
    "notes", [{}, {"jaeger-play": {"walks": "EX", "pose": [9.5, 0.5, 0.0, 0.0]}}]
)
def test_a_game_saved_by_a_program_resumes_with_its_route(tmp_path, notes):
    game = corridor()
    for action in (Action.FORWARD, Action.FORWARD, Action.BACKWARD):
        game.step(action)
    save_game(game, tmp_path / "game.json", notes=notes)
    live = autosave.load_live_game(tmp_path / "game.json")
    assert [cell.col for cell in live.route] == [0, 1, 2, 1]
    assert (live.pose, live.difficulty) == (LiveGame(game, None).pose, None)

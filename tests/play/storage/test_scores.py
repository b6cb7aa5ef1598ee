import json

import attrs
import pytest

from jaeger_play.storage.scores import Score, ScoresFile


def test_scores_rank_by_gold_then_time_and_two_windows_lose_none(home):
    one, other = (
        ScoresFile(home / "scores.json", pytest.fail),
        ScoresFile(home / "scores.json", pytest.fail),
    )
    for file, gold, ticks, size in (
        (one, 5, 90, "2x2"),
        (other, 5, 40, "2x2"),
        (one, 7, 99, "2x2"),
        (other, 9, 1, "3x3"),
    ):
        file.add(
            Score(gold=gold, total=9, ticks=ticks, difficulty="easy", size=size, seed="1", date="")
        )
    best = ScoresFile(home / "scores.json", pytest.fail).best("easy", "2x2")
    assert [(score.gold, score.ticks) for score in best] == [(7, 99), (5, 40), (5, 90)]


def test_a_bad_row_is_reported_and_what_is_not_known_is_written_back(home):
    score = Score(gold=1, total=9, ticks=5, difficulty="hard", size="2x2", seed="1", date="")
    rows = [attrs.asdict(score) | {"difficulty": "Hard", "player": "Jo"}, {"gold": "lots"}, 7]
    (home / "scores.json").write_text(f'{{"Scores": {json.dumps(rows)}, "cup": 1,}}')
    reports = []
    file = ScoresFile(home / "scores.json", reports.append)
    file.add(score)
    assert file.best("hard", "2x2") == [score, score]
    written = json.loads((home / "scores.json").read_text())
    assert (written["scores"], written["cup"]) == ([*rows, attrs.asdict(score)], 1)
    assert len(reports) == 1
    assert "score 2 needs gold as a whole number; score 3 is not" in reports[0]

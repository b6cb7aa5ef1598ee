import pytest

from jaeger_play.storage.scores import Score, ScoresFile


def test_scores_rank_by_gold_then_time_and_two_windows_lose_none():
    one, other = ScoresFile(pytest.fail), ScoresFile(pytest.fail)
    for file, gold, ticks, size in (
        (one, 5, 90, "2x2"),
        (other, 5, 40, "2x2"),
        (one, 7, 99, "2x2"),
        (other, 9, 1, "3x3"),
    ):
        file.add(
            Score(gold=gold, total=9, ticks=ticks, difficulty="easy", size=size, seed="1", date="")
        )
    best = ScoresFile(pytest.fail).best("easy", "2x2")
    assert [(score.gold, score.ticks) for score in best] == [(7, 99), (5, 40), (5, 90)]

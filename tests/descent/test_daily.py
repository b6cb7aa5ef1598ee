from datetime import date, datetime, timedelta, timezone

import pytest

from libjaeger import ArgumentError
from libjaeger.descent import daily_seed, new_game, share_line
from tests.descent.staging import finish_floor, set_hedi, staged, wait

DAY = date(2027, 1, 31)


def test_the_day_turns_at_midnight_utc():
    assert daily_seed(DAY) == 20270131
    tokyo = timezone(timedelta(hours=9))
    assert daily_seed(datetime(2027, 2, 1, 8, 59, tzinfo=tokyo)) == 20270131
    assert daily_seed(datetime(2027, 2, 1, 9, 0, tzinfo=tokyo)) == 20270201


@pytest.mark.parametrize("day", [datetime(2027, 1, 31), "2027-01-31", None])
def test_what_names_no_utc_date_is_refused(day):
    with pytest.raises(ArgumentError, match="date"):
        daily_seed(day)


def test_the_line_tells_the_result_and_the_seed():
    game = staged(daily_seed(DAY), realtime=True)
    finish_floor(game)
    set_hedi(game, gold=1234)
    wait(game, 1300)
    game.step("bank")
    result = "1,234 gold banked from floor 1. 0 cats in 1:05. Seed 20270131."
    assert share_line(game, DAY) == f"Descent 2027-01-31: {result}"
    assert share_line(game) == share_line(game, date(2027, 2, 1)) == f"Descent: {result}"


def test_a_deeper_start_is_not_the_daily_run_and_says_so():
    game = new_game(daily_seed(DAY), first_floor=5)
    assert share_line(game, DAY).startswith("Descent: 0 gold so far on floor 5.")
    game.step("give up")
    assert share_line(game, DAY) == (
        "Descent: gave up on floor 5 with 0 gold. 0 cats in 0:00. Seed 20270131, from floor 5."
    )

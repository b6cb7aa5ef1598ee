"""What the learner and the onlooker are shown."""

from jaeger_gym import ENCOUNTER_FIELDS, HEDI_FIELDS, VIEW_FIELDS
from jaeger_gym.arrays import space_for, to_arrays
from jaeger_gym.text import as_text
from libjaeger import Action, Rules
from tests.game.scenario import play, scenario, wait

LEVEL = """
    +-----+-----+----------+
    | 3 g   RBR   < b good D
    +     +-----+----------+
    |                  bad |
    +-----+-----+----------+
"""


def shown(game):
    """The arrays by the names of their fields, with the zeros left out."""
    arrays = to_arrays(game.observe(), game.rules)
    assert arrays in space_for(game.rules)

    def named(fields, values):
        return {field: value for field, value in zip(fields, values, strict=True) if value}

    return (
        [named(VIEW_FIELDS, row) for row in arrays["view"]],
        named(HEDI_FIELDS, arrays["hedi"]),
        named(ENCOUNTER_FIELDS, arrays["encounter"]),
    )


def test_the_view_is_a_row_to_each_lit_cell_with_sides_by_hedis_facing():
    view, hedi, encounter = shown(scenario(LEVEL, purse=4))
    assert view == [
        {"lit": 1, "open_ahead": 1, "door": 1, "blue_bean": 1, "mushroom": 1},
        {"lit": 1, "open_ahead": 1, "open_behind": 1, "ghoulie": 1},
        {"lit": 1, "open_behind": 1, "open_left": 1, "gold": 3, "green_bean": 1},
        *[{}] * 3,
    ]
    assert (hedi, encounter) == ({"west": 1, "gold": 4}, {})


def test_an_encounter_shows_its_triple_progress_and_ticks_left():
    game = scenario(LEVEL)
    play(game, Action.WAIT, Action.THROW_RED)
    triple = {"first_red": 1, "second_blue": 1, "third_red": 1}
    assert shown(game)[2] == triple | {"progress": 1, "ticks": 75}
    assert as_text(game).endswith("a Ghoulie wants red blue red by tick 81 (1 of 3 done)\n")


def test_a_sated_ghoulie_is_marked():
    game = scenario("""
        +---+-----+
        D >   RRR |
        +---+-----+
    """)
    wait(game, 81)
    assert shown(game)[0][1]["sated"] == 1


def test_a_mushrooms_kind_shows_only_once_it_is_in_hand():
    good, bad = scenario(LEVEL), scenario(LEVEL.replace("good", "bad "))
    assert (shown(good), as_text(good)) == (shown(bad), as_text(bad))
    for game, kind in (good, "good"), (bad, "bad"):
        game.step(Action.PICK_UP)
        assert shown(game)[1] == {"west": 1, f"{kind}_ticks": 159}
        assert f"{kind} mushroom until tick 160" in as_text(game)


def test_huge_counts_stop_at_the_bound():
    game = scenario(LEVEL, purse=10**9, holding="bad", encounter_ticks=10**9)
    wait(game, 1)
    _, hedi, encounter = shown(game)
    assert hedi["gold"] == hedi["bad_ticks"] == encounter["ticks"] == 32767


def test_only_the_flashlight_changes_the_spaces():
    assert space_for(Rules()) == space_for(Rules(max_pile=50, encounter_ticks=20))
    assert space_for(Rules(flashlight_range=2))["view"].shape == (3, len(VIEW_FIELDS))

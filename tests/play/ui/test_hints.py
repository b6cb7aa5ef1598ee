from libjaeger import Direction, Game, Ghoulie, Gold, Labyrinth, Mushroom, MushroomKind, Rules
from tests.play.gameplay.scripted import modded
from tests.play.levels import RGB, Page, corridor, hold, opened, schooled, tap, wait


def test_a_hint_comes_again_until_he_has_acted_on_it():
    for acts, told in (False, True), (True, True), (False, False):
        app = opened(corridor(Mushroom((0, 7), MushroomKind.GOOD)))
        wait(app, 19)
        assert "look just alike" not in Page(app)
        hold(app, "W", 3)
        assert ("look just alike" in Page(app)) == told
        tap(app, *["SPACE"] * acts)
        wait(app, 9)
        assert "look just alike" not in Page(app)


def test_a_ghoulie_behind_a_wall_does_not_use_up_its_hint():
    hairpin = Labyrinth([[2, 12], [2, 9]], (0, 0), Direction.WEST)
    rules = Rules(realtime=True, ghoulie_ticks=10**6)
    app = opened(Game(hairpin, seed=1, rules=rules, entities=[Ghoulie((1, 0), RGB)]))
    for _ in range(20):
        wait(app, 1)
        assert "three beans" not in Page(app)


def test_an_encounter_has_its_words_until_a_ghoulie_is_appeased():
    for throws, told in ("", True), ("RGB", True), ("", False):
        app = opened(corridor(Ghoulie((0, 1), RGB)))
        wait(app, 3)
        assert ("three beans" in Page(app)) == told
        tap(app, *throws)


def test_word_of_stolen_gold_does_not_wait_for_another_hint():
    app = schooled(corridor(Gold((0, 1), 9), Ghoulie((0, 2), RGB)))
    hold(app, "W", 0.5)
    while app.live.game.encounter:
        app.update(0.02)
    assert "Stolen gold is never gone" in Page(app)


def test_a_mod_takes_no_hint_away():
    for title, goal in ("", True), ("A game of its own", False):
        live = modded(Mushroom((0, 1), MushroomKind.GOOD))
        type(live.game.mods[0]).title = title
        app = opened(live.game)
        wait(app, 0.2)
        assert ("Gather what gold" in Page(app)) == goal
        wait(app, 19 if goal else 0)
        assert "look just alike" in Page(app)

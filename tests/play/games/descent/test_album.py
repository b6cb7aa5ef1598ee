from jaeger_play.games.descent.album.portraits import portrait
from jaeger_play.games.descent.lift.emblems import emblem
from libjaeger.descent import CHARMS, DIARY, cat, status
from tests.play.games.descent.walking import walk_to
from tests.play.levels import Page, choose, descending, opened, tap, wait


def test_an_appeased_cat_is_in_the_album_even_after_a_crash():
    app = descending(lambda game, now: game.encounter)
    game = app.live.game
    it = cat(status(game).cats[game.encounter.ghoulie])
    tap(app, *(color.name[0] for color in game.encounter.triple))
    wait(app, 0.5)
    assert all(words in Page(app) for words in (it.name, it.epitaph, "new in your album"))

    app = opened()  # The last one was never closed.
    app.go_to_title()
    choose(app, "Album")
    assert all(words in Page(app) for words in (it.name, it.epitaph, "1 of 500"))
    tap(app, "DOWN")
    assert cat(it.number + 10).name not in Page(app)


def test_the_arrows_reach_every_cat():
    app, seen = opened(), set()
    app.go_to_title()
    choose(app, "Album")
    for _ in range(5):
        for _ in range(100):
            tap(app, "RIGHT")
            seen.add(app.screen.number)
        tap(app, "DOWN")
    assert seen == set(range(1, 501))


def test_each_cat_and_each_charm_has_a_picture_of_its_own():
    assert len({portrait(number, 24).tobytes() for number in range(1, 23)}) == 22
    assert len({emblem(key, 24).tobytes() for key in [*CHARMS, "new"]}) == len(CHARMS) + 1


def test_a_page_stays_in_the_album_though_the_run_is_lost():
    app = descending(lambda game, now: game.hedi.cell.distance(now.chair) == 1, first_floor=5)
    walk_to(app.live, status(app.live.game).chair)
    app = opened()  # The last one was never closed.
    app.go_to_title()
    choose(app, "Album")
    assert "1 of 12 pages" in Page(app)
    tap(app, "ENTER")
    assert DIARY[4] in Page(app)
    tap(app, "DOWN")
    assert ("key of floor 6" in Page(app), DIARY[5][:12] in Page(app)) == (True, False)

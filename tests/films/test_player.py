"""A film's page, in headless Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from libjaeger import Action, Ask, Game, Gauge, Happened, Mod, Thing, generate, watch
from tests.game.scenario import scenario

HOSTILE = "</script><img src=x onerror=alert(1)> $title → ü"
MAZE = generate(rows=3, cols=4, seed=1)


@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    if not (program := next(found, None)):
        pytest.skip("needs Chromium or Chrome; on Debian: apt install chromium")
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def page(browser):
    """It must raise no error, and ask for nothing but its own file."""
    page, faults = browser.new_page(offline=True), []
    page.on("pageerror", faults.append)
    page.on("console", faults.append)
    page.on("request", lambda request: request.url.startswith("file:") or faults.append(request))
    expect.set_options(timeout=30_000)
    yield page
    page.close()
    assert not faults


@pytest.fixture
def show(page, tmp_path):
    def show(film):
        film.save(tmp_path / "film.html")
        page.goto((tmp_path / "film.html").as_uri())
        expect(page.locator("#place")).to_have_text(f"0 / {len(film) - 1}")

    return show


def words(page, *ids):
    return [page.locator(f"#{id}").text_content() for id in ids]


def board(page):
    """The symbols and the colour of each cell that has any, by its row and column."""
    symbols, colors = page.evaluate("""() => [
        [...document.querySelectorAll("#signs use")].map((use) => {
            const { e, f } = use.parentNode.transform.baseVal[0].matrix;
            return [f, e, document.querySelector(use.href.baseVal).id];
        }),
        [...document.querySelectorAll("#colors rect:not([fill=none])")].map(
            (rect) => [rect.y.baseVal.value, rect.x.baseVal.value, rect.getAttribute("fill")]),
    ]""")
    return (
        {(y // 20, x // 20, name.removeprefix("jaeger-")) for y, x, name in symbols},
        {(y // 20, x // 20): color for y, x, color in colors},
    )


def test_it_shows_each_action_with_what_hedi_sees_forward_and_back(page, show):
    game = scenario("""
        +---+---+---+
        D >   3     |
        +---+---+---+
    """)
    for action in (
        Action.FORWARD,
        Action.TURN_LEFT,
        Action.FORWARD,
        Action.STRAFE_LEFT,
        Action.LEAVE,
    ):
        game.step(action)
    show(watch(game))
    first = symbols, lit = board(page)
    assert symbols == {(0, 0, "hedi-east"), (0, 1, "gold")}
    assert set(lit) == {(0, 0), (0, 1), (0, 2)}
    assert words(page, "seen") == [str(game.restart().observe())]

    page.click("#next")
    assert words(page, "action", "gold", "notes") == ["FORWARD", "3", "Hedi takes 3 gold."]
    page.keyboard.press("ArrowRight")
    assert board(page) == ({(0, 1, "hedi-north")}, {(0, 1): lit[0, 0]})
    page.keyboard.press("ArrowRight")
    assert words(page, "refused", "score") == ["Refused: a wall is in the way", "0"]
    page.fill("#slider", "5")
    assert words(page, "ending", "score", "step", "refused") == ["The end: escaped", "3", "5", ""]
    page.fill("#slider", "0")
    assert board(page) == first


class Shop(Mod):
    name, title, actions = "shop", HOSTILE, (HOSTILE,)

    def start(self, turn):
        turn.put(Thing((0, 0), HOSTILE))

    def asks(self, turn):
        return None if turn.memory else Ask(HOSTILE, ["No", HOSTILE], title=HOSTILE)

    def answered(self, turn, index):
        turn.memory["answered"] = True
        turn.emit("bought")
        turn.enter(generate(rows=2, cols=7, seed=1), [])

    def refuses(self, turn, action):
        return HOSTILE if action == HOSTILE else None

    def words(self, turn, event):
        return HOSTILE if isinstance(event, Happened) else None

    def hud(self, turn):
        return HOSTILE, Gauge(HOSTILE, 2, 5)

    def scores(self, turn):
        return 2**62 + 1


def test_a_mods_asks_words_and_levels_are_shown_and_its_text_stays_text(page, show):
    game = Game(MAZE, seed=1, mods=[Shop()])
    game.step("answer 2")
    game.step(HOSTILE)
    show(watch(game))
    assert page.title() == HOSTILE
    assert page.locator("#ask > :not(ol), #ask .chosen").all_text_contents() == [HOSTILE] * 3
    assert words(page, "hud", "score") == [f"{HOSTILE * 2}2/5", f"{2**62 + 1:,}"]
    assert HOSTILE in page.locator("#legend span").all_text_contents()
    assert not page.locator("img").count()

    page.fill("#slider", "2")
    assert words(page, "ask", "notes", "action") == ["", HOSTILE, HOSTILE]
    assert words(page, "refused") == [f"Refused: {HOSTILE}"]
    assert page.get_attribute("#board", "viewBox") == "-20 -20 180 80"
    assert len(board(page)[0]) == 1
    assert not page.locator("img").count()
    page.fill("#slider", "0")
    assert page.get_attribute("#board", "viewBox") == "-20 -20 120 100"


def test_it_plays_at_the_chosen_speed_and_pauses(page, show):
    page.clock.install()
    show(watch(MAZE, colors=({(0, n % 4): "red"} for n in range(200))))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)
    expect(page.locator("#panel")).to_be_hidden()

    def after_a_second():
        page.clock.run_for(1000)
        return int(page.input_value("#slider"))

    page.click("#play")
    assert after_a_second() == 12
    page.keyboard.press("Space")
    assert (after_a_second(), *words(page, "play")) == (12, "Play")
    page.select_option("#speed", "4")
    page.click("#play")
    assert 59 <= after_a_second() <= 62
    page.clock.run_for(5000)
    assert words(page, "place", "play") == ["199 / 199", "Play"]
    assert board(page)[1] == {(0, 3): "#ff0000"}


def test_two_players_in_a_notebook_are_apart(page, tmp_path):
    films = [watch(MAZE, colors=[{}] * count) for count in (3, 5)]
    (tmp_path / "notebook.html").write_text("".join(film._repr_html_() for film in films), "utf-8")
    page.goto((tmp_path / "notebook.html").as_uri())
    first, second = (page.locator("iframe").nth(n).content_frame for n in range(2))
    expect(second.locator("#place")).to_have_text("0 / 4")
    second.locator("#next").click()
    expect(second.locator("#place")).to_have_text("1 / 4")
    expect(first.locator("#place")).to_have_text("0 / 2")

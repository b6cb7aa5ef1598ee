"""What a film holds, and its GIF."""

import io
import itertools

import pytest
from PIL import Image, ImageChops

from libjaeger import (
    Action,
    ArgumentError,
    Game,
    Policies,
    ReplayError,
    Rng,
    Rules,
    generate,
    to_png,
    to_svg,
    watch,
)
from libjaeger.bots import ReferenceBot, play_out
from libjaeger.formats.write.signs import hatch_of, signs_by_cell
from tests.game.mods.samples import Chaos

MAZE = generate(rows=4, cols=5, seed=1)
HARSH = Rules(ghoulie_percent=20, mushroom_percent=20, encounter_ticks=15)


def played_at_random(game, steps):
    rng = Rng(game.seed)
    while game.steps < steps and not game.over:
        game.step(rng.choice([a for a in game.legal_actions() if a not in (Action.LEAVE, "die")]))
        for _ in range(game.ticks_owed if game.rules.realtime else 0):
            if not game.over and not game.ask:
                game.step(Action.WAIT)
    return game


@pytest.mark.parametrize(
    "options", [{"rules": HARSH}, {"rules": Rules(realtime=True)}, {"mods": [Chaos()]}]
)
@pytest.mark.parametrize("seed", range(3))
def test_every_frame_has_just_what_the_game_had(seed, options):
    recorded = played_at_random(Game.new(seed=seed, rows=5, cols=5, **options), 400)
    reel = watch(recorded)._reel
    game, history, contents = recorded.restart(), recorded.history, list(reel.signs.numbers)
    for level, shots in itertools.groupby(reel.shots, lambda shot: shot.level):
        labyrinth, shown = reel.levels[level], {}
        for shot in shots:
            for action in history[game.steps : int(shot.caption["figures"][2])]:
                game.step(action)
            for number, value in zip(shot.signs[::2], shot.signs[1::2], strict=True):
                shown[divmod(number, labyrinth.cols)] = contents[value]
            wanted = signs_by_cell(game.entities, start=hatch_of(labyrinth), goal=labyrinth.goal)
            assert labyrinth == game.labyrinth
            assert {cell: signs for cell, signs in shown.items() if signs} == wanted
    assert game.steps == recorded.steps >= 400


def test_under_realtime_rules_an_action_and_its_waits_are_one_frame():
    games = [Game.new(seed=3, rows=4, cols=4, rules=Rules(realtime=flag)) for flag in (False, True)]
    counts = {play_out(ReferenceBot(), game).actions + 1 for game in games}
    assert {len(watch(game)) for game in games} == counts


def test_ten_thousand_steps_take_under_a_megabyte(tmp_path):
    game, rng = Game.new(seed=1), Rng(1)
    for _ in range(10_000):
        game.step(Action.walk(game.hedi.facing, rng.choice(game.observe().view[0].tile.sides)))
    film = watch(game)
    film.save(tmp_path / "a.html")
    assert len(film) == 10_001
    assert (tmp_path / "a.html").stat().st_size < 1_000_000


def frames_of(path):
    with Image.open(path) as gif:
        for number in range(gif.n_frames):
            gif.seek(number)
            yield gif.convert("RGB"), gif.info["duration"]


def test_a_gif_has_the_pictures_of_a_search_that_changes_one_dict(tmp_path):
    def search():
        colors = {}
        for cell in MAZE.solution():
            colors[cell] = "gold"
            yield colors
        yield {}

    watch(MAZE, colors=search()).save(tmp_path / "a.GIF")
    for (frame, _), colors in zip(frames_of(tmp_path / "a.GIF"), search(), strict=True):
        still = Image.open(io.BytesIO(to_png(MAZE, colors=colors, cell_pixels=40)))
        assert ImageChops.difference(frame, still).convert("L").getextrema()[1] < 30


def test_a_long_gif_is_sped_up_and_ends_on_the_last_frame(tmp_path):
    tiny = generate(rows=1, cols=2, seed=1)
    colors = [*({(0, 0): (n // 30, 0, 0)} for n in range(7000)), {(0, 0): "blue", (0, 1): "blue"}]
    watch(tiny, colors=colors).save(tmp_path / "a.gif")
    frames = list(frames_of(tmp_path / "a.gif"))
    assert 50_000 < sum(duration for _, duration in frames) <= 60_000
    assert frames[-1][0].getpixel((45, 45)) == pytest.approx((0, 0, 255), abs=4)


def test_a_gif_holds_levels_of_different_sizes(tmp_path):
    game = Game.new(seed=1, rows=7, cols=2, mods=[Chaos()])
    game.step("descend")
    watch(game).save(tmp_path / "a.gif")
    first, *_, last = (frame for frame, _ in frames_of(tmp_path / "a.gif"))
    assert first.size == last.size
    assert ImageChops.difference(first, last).getbbox()


def test_a_game_that_plays_otherwise_the_second_time_is_refused():
    calls = itertools.count()
    fickle = Policies(calm=lambda situation: situation.options[0] if next(calls) < 9 else None)
    game = played_at_random(Game.new(seed=1, policies=fickle), 20)
    with pytest.raises(ReplayError):
        watch(game)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: watch(7), "a Game or a Labyrinth, not 7"),
        (lambda: watch(MAZE), "a dict for each frame"),
        (lambda: watch(MAZE, colors={(0, 0): "red"}), "a dict for each frame"),
        (lambda: watch(MAZE, colors=[]), "no frames"),
        (lambda: watch(MAZE, colors=[(0, 0)]), "a dict from cell to colour"),
        (lambda: watch(Game(MAZE, seed=1), colors=[{}]), "goes with a labyrinth"),
        (lambda: watch(generate(rows=201, cols=200, seed=1), colors=[{}]), "40,000 cells"),
        (lambda: watch(MAZE, colors=[{}]).save("a.mp4"), "must end in .html or .gif"),
    ],
)
def test_a_refusal_names_the_cause(call, message):
    with pytest.raises(ArgumentError, match=message):
        call()


@pytest.mark.parametrize(
    ("limit", "what"), [("MOST_FRAMES", "frames"), ("_MOST_CHANGES", "changes")]
)
def test_a_search_that_never_ends_is_refused(monkeypatch, limit, what):
    monkeypatch.setattr(f"libjaeger.films.reel.{limit}", 50)
    with pytest.raises(ArgumentError, match=f"at most 50 {what}"):
        watch(MAZE, colors=itertools.cycle([{(0, 0): "red"}, {}]))


def test_a_game_is_a_picture_in_a_notebook():
    game = Game(MAZE, seed=1)
    before = game._repr_svg_()
    assert before == to_svg(MAZE, entities=game.entities, goal=False)
    game.step(Action.TURN_LEFT)
    assert game._repr_svg_() != before
    assert Game.new(seed=1, rows=129, cols=128)._repr_svg_() is None

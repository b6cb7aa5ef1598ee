"""The view from above."""

import numpy as np
import pytest
from PIL import Image

from jaeger_play import Look, Scenery, Skin
from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.render.top.board import Board
from jaeger_play.render.top.view import TopView
from jaeger_play.skin.look import SHAPES
from jaeger_play.ui.presentation import Presentation
from libjaeger import (
    Action,
    Cell,
    Color,
    Direction,
    Game,
    Ghoulie,
    Gold,
    Jellybean,
    Mod,
    Mushroom,
    MushroomKind,
    Thing,
    generate,
    parse_labyrinth,
    parse_level,
)
from tests.play.render.views import view

PAGE = 1280, 720
ROOM = "#######\n#S    #\n#  #  #\n#     #\n#######"
THIN = "+--+--+--+\n         |\n+  +--+  +\n|        |\n+--+--+--+"
DAY = Scenery(wall=(0, 200, 0), floor=(0, 0, 200), light=1)
# Red in its east half, and white in its west.
HALVES = Image.fromarray(np.array([[(255, 255, 255), (255, 0, 0)]] * 2, np.uint8))


def shown(*entities, place=None, hooks=(), scenery=DAY, **skin):
    members = {name: staticmethod(hook) for name, hook in dict(hooks).items()}
    mod = type("Scripted", (Mod,), {"name": "scripted", **members})()
    game = Game(place or parse_level(ROOM, legend={}), seed=1, entities=entities, mods=[mod])
    presentation = Presentation(LiveGame(game, None, Skin(view="top", scenery=scenery, **skin)))
    presentation.effects.settle(0)
    return presentation


def go(presentation, way, seconds=1):
    presentation.live.step(Action.walk(presentation.game.hedi.facing, way))
    presentation.glide.update(seconds)
    presentation.update(seconds)


@pytest.fixture
def seen(capture):
    """The pixels of one cell, which may lie between two."""

    def seen(presentation, row, col):
        board, pose = Board(presentation.live, capture.target.size), presentation.live.pose
        left, top = board.origin(pose.x, pose.z)
        x, y = left + round(col * board.cell), top + round(row * board.cell)
        pixels = view(capture, presentation.live, presentation.stage)
        return pixels[y : y + board.cell, x : x + board.cell]

    return seen


def middle(pixels):
    return tuple(pixels[len(pixels) * 2 // 5, len(pixels) // 2])


def hue(pixels):
    return "rgb"[np.argmax(middle(pixels))]


def corners(presentation, size):
    board, labyrinth = Board(presentation.live, size), presentation.game.labyrinth
    left, top = board.origin(presentation.live.pose.x, presentation.live.pose.z)
    return left, top, left + labyrinth.cols * board.cell, top + labyrinth.rows * board.cell


@pytest.mark.parametrize("size", [PAGE, (2560, 1080), (640, 640)])
@pytest.mark.parametrize(("rows", "cols"), [(2, 2), (12, 16), (20, 20), (6, 40)])
def test_a_level_that_fits_is_shown_whole_and_clear_of_the_hud(size, rows, cols):
    place, hooks = generate(rows=rows, cols=cols, seed=1), {"hud": lambda _: ["x" * 24] * 3}
    left, top, right, bottom = corners(shown(place=place, hooks=hooks), size)
    unit = min(size[0] / 1280, size[1] / 720)
    assert 0 < left < right < size[0]
    assert 0 < top < bottom < size[1] - 90 * unit
    assert left > 330 * unit or top > 130 * unit


def test_a_larger_level_follows_the_hero_as_far_as_its_edges():
    presentation = shown(place=generate(rows=60, cols=60, seed=1))
    board = Board(presentation.live, PAGE)
    assert board.origin(30.5, 20.25) == (640 - 30.5 * 64, 360 - 20.25 * 64)
    assert board.origin(0.5, 0.5) == board.origin(1.5, 1.5)
    assert 1100 < board.origin(59.5, 59.5)[0] + 60 * 64 < 1280


def test_the_board_lies_as_it_did_after_an_undo_but_not_in_another_level_or_window():
    live = shown(undo=True).live
    top = TopView(live, PAGE)
    live.remember()
    live.step(Action.WAIT)
    assert top.suits(live.undone(), PAGE)
    assert not top.suits(live, (800, 600))
    assert not top.suits(live.like(Game.new(seed=1)), PAGE)


def test_rock_is_wall_with_a_dark_south_face_and_it_casts_a_shadow(seen):
    rock, beside = seen(shown(), 2, 3), seen(shown(), 2, 4)
    assert (hue(rock), hue(beside)) == ("g", "b")
    assert rock[-4, 10, 1] < 0.7 * middle(rock)[1]
    assert beside[20, 3, 2] < 0.8 * middle(beside)[2]


def test_a_thin_wall_lies_between_its_cells_and_the_door_is_open(seen):
    maze = shown(place=parse_labyrinth(THIN))
    assert [hue(seen(maze, *at)) for at in [(0.5, 1), (0.5, 2), (1, 0.5), (1, -0.5)]] == [*"gbbg"]
    assert min(middle(seen(maze, 0.1, -0.6))) > 140  # The arrow.


@pytest.mark.parametrize(
    "entity",
    [
        Gold((3, 4), 3),
        Jellybean((3, 4), Color.RED),
        Mushroom((3, 4), MushroomKind.BAD),
        Ghoulie((3, 4), list(Color)),
        Thing((3, 4), "nameless"),
    ],
    ids=lambda it: type(it).__name__,
)
def test_all_that_the_engine_knows_is_drawn_in_its_cell(seen, entity):
    assert (abs(seen(shown(entity), 3, 4) - seen(shown(), 3, 4)).max(axis=2) > 60).mean() > 0.03


def test_no_two_shapes_look_alike(seen):
    shapes = sorted(SHAPES.keys() - {"picture"})
    views = [shown(Thing((3, 4), "it"), looks={"it": Look(it, color="red")}) for it in shapes]
    assert len({seen(it, 3, 4).tobytes() for it in (*views, shown())}) == len(shapes) + 1


def test_a_secret_door_is_the_very_picture_of_rock(seen):
    secret = shown(Thing((2, 4), "door"), looks={"door": Look("wall")})
    rock = shown(place=parse_level(ROOM.replace("#  #  #", "#  ## #"), legend={}))
    assert (seen(secret, 2.3, 4.3) == seen(rock, 2.3, 4.3)).all()


def test_a_shut_side_has_a_gate_unless_a_thing_beyond_it_is_the_obstacle(seen):
    hooks = {"shuts": lambda turn, cell, side: (cell, side) == ((3, 3), Direction.EAST)}
    orb, looks = Thing((3, 4), "orb"), {"orb": Look("orb")}
    assert (seen(shown(hooks=hooks), 3, 3) != seen(shown(), 3, 3)).any()
    assert (seen(shown(orb, hooks=hooks, looks=looks), 3, 3) == seen(shown(), 3, 3)).all()


def test_a_look_on_a_wall_is_on_the_side_that_its_data_names(seen):
    looks = {"sign": Look(picture=Image.new("RGB", (4, 4), "red"), on="wall")}
    sign = shown(Thing((3, 5), "sign", Direction.EAST), looks=looks)
    assert [hue(seen(sign, *at)) for at in [(3, 5.5), (3, 5), (3.8, 5)]] == [*"rbg"]


def test_pixel_art_has_even_dots_and_no_new_colours_and_an_animation_runs(seen, tmp_path):
    dots = np.uint8(np.indices((16, 16)).sum(axis=0) % 2 * 255)
    first, second = Image.fromarray(dots), Image.fromarray(255 - dots)
    first.save(tmp_path / "it.gif", save_all=True, append_images=[second], duration=500)
    look = Look(picture=tmp_path / "it.gif", on="floor")
    presentation = shown(Thing((3, 4), "it"), looks={"it": look})
    for expected in dots, 255 - dots:
        pixels = seen(presentation, 3, 4)[..., 0]
        assert (pixels == np.kron(expected, np.ones((len(pixels) // 16,) * 2))).all()
        presentation.update(0.7)


@pytest.mark.parametrize(("on", "sides"), [(None, "EEWW"), ("floor", "ESWN")])
def test_the_heros_picture_faces_the_way_that_he_last_went(seen, on, sides):
    presentation = shown(looks={"hedi": Look(picture=HALVES, on=on)})
    ways = {way.name[0]: way for way in Direction}
    for way, side in zip("ESWN", sides, strict=True):
        go(presentation, ways[way])
        pixels = seen(presentation, *presentation.game.hedi.cell)
        half = len(pixels) // 2
        assert tuple(pixels[half + 9 * ways[side].drow, half + 9 * ways[side].dcol]) == (255, 0, 0)


def test_he_may_have_a_look_for_each_way_and_has_a_figure_without(seen):
    own, plain = shown(looks={"hedi south": Look(picture=Image.new("RGB", (1, 1), "red"))}), shown()
    for presentation in own, plain:
        go(presentation, Direction.SOUTH)
    front = seen(plain, 2, 1)
    go(plain, Direction.SOUTH)
    go(plain, Direction.NORTH)
    assert middle(seen(own, 2, 1)) == (255, 0, 0) != middle(front)
    assert (seen(plain, 2, 1) != front).any()


def test_a_step_glides_and_a_bump_and_a_blow_are_seen():
    def act(turn, action):
        if action is Action.WAIT:
            turn.emit("hit", Cell(3, 4))

    looks = {"hedi": Look(picture=HALVES), "it": Look(picture=HALVES)}
    presentation = shown(Thing((3, 4), "it"), hooks={"act": act}, looks=looks, blows=["hit"])
    top = TopView(presentation.live, PAGE)

    def sprite(kind):
        sprites = top.compose(presentation.effects, DAY).cutouts
        return next(it for it in sprites if looks[kind].picture in it.picture.arguments)

    start = sprite("hedi")
    presentation.effects.bump(Direction.WEST)
    presentation.update(0.07)
    assert sprite("hedi").left < start.left - 5
    presentation.update(1)
    go(presentation, Direction.EAST, 0.075)
    assert sprite("hedi").left == start.left + top.board.cell / 2
    presentation.live.step(Action.WAIT)
    assert (sprite("it").flash, sprite("hedi").flash) == (1, 0)


def test_in_the_dark_the_beam_lights_what_is_ahead_and_rock_stops_it(seen):
    presentation = shown(scenery=Scenery(wall="grey", floor="grey"))
    for way in Direction.SOUTH, Direction.SOUTH, Direction.EAST:
        go(presentation, way)
    ahead, behind_rock = (max(middle(seen(presentation, *at))) for at in [(3, 4), (1, 4)])
    presentation.effects.flashlight = False
    assert (ahead > 90, behind_rock, middle(seen(presentation, 3, 4))) == (True, 0, (0, 0, 0))

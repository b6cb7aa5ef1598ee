import itertools

import attrs

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.pose import cell_at, turn_between, yaw_of
from jaeger_play.games.descent.effects import DescentEffects
from libjaeger import Action
from libjaeger.descent import Light, Mood, Tuning, new_game, status
from tests.play.levels import descending


def standing_still(**tuning):
    """The effects in each tick of a run in which Hedi never moves."""
    tuning = Tuning(ghoulie_percent=0, most_ghoulie_percent=0, **tuning)
    live = LiveGame(new_game(1, realtime=True, tuning=tuning), None)
    effects = DescentEffects(live)
    while live.step(Action.WAIT):
        effects.update(0.05)
        yield effects


def test_the_beam_yellows_narrows_flickers_and_dies():
    seen = [
        (
            status(it.game).light,
            it.lighting.color[2],
            it.lighting.narrowing,
            it.lighting.flicker,
            it.lighting.strength,
        )
        for it in itertools.islice(standing_still(battery=16_000), 2100)
    ]
    _, blues, narrowings, flickers, strengths = zip(*seen, strict=True)
    assert list(blues) == sorted(blues, reverse=True) and blues[-1] < blues[0] / 4
    assert list(narrowings) == sorted(narrowings) and narrowings[-1] > 3 * narrowings[0]
    assert {flicker for light, _, _, flicker, _ in seen if light is Light.STEADY} == {1}
    assert min(flickers) < 0.3 and strengths[-1] == 0
    sags = [before >= 0.8 > after for before, after in itertools.pairwise(flickers)]
    assert max(sum(sags[at : at + 20]) for at in range(len(sags))) <= 3


def test_the_baron_glides_by_the_passages_and_is_seen_at_the_end():
    places = []
    for effects in standing_still(battery=600, sleep_ticks=0, least_sleep=0):
        places.append(cell_at(effects.baron.x, effects.baron.z))
    game, baron, own = effects.game, effects.baron, effects.pose.yaw
    assert all(len(game.labyrinth.path(*pair)) <= 2 for pair in {*itertools.pairwise(places)})
    for _ in range(30):
        effects.update(0.05)
    view = effects.cutaway.pose
    assert (game.ending, effects.pose.yaw) == ("dead", own)
    assert abs(turn_between(view.yaw, view.bearing(baron.x, baron.z))) < 0.05
    assert 0.3 < view.distance(baron.x, baron.z) < 0.6


def test_a_grab_from_behind_does_not_spin_the_view_and_he_reels_back_in_plain_sight():
    run = standing_still(sleep_ticks=0, least_sleep=0)
    effects = next(it for it in run if it.status.baron.mood is Mood.LUNGING)
    came, sides = effects.status.baron.came, effects.game.observe().view[0].tile.sides
    effects.pose.yaw = own = yaw_of(next(side for side in sides if side is not came.opposite))
    views = [(it.cutaway.pose.yaw, it.cutaway.pose.pitch) for it in itertools.islice(run, 60)]
    assert max(pitch for _, pitch in views) > 0.3  # He is looked in the face.
    assert all(abs(turn_between(own, yaw)) < 0.01 for yaw, _ in views)
    baron = effects.baron
    assert baron.posture.solid > 0.8 and effects.pose.distance(baron.x, baron.z) > 0.8


def test_in_the_lift_he_looks_the_way_that_the_baron_comes_though_he_is_silent():
    effects = descending(lambda game, now: now.lift).screen.effects
    run, labyrinth = effects.status, effects.game.labyrinth
    sides = labyrinth.tile(run.lift_cell).sides
    assert len(sides) > 1
    for side in sides:
        baron = attrs.evolve(run.baron, cell=run.lift_cell.neighbor(side), steps=1)
        effects.status = attrs.evolve(run, baron=baron, sounds=())
        for _ in range(60):
            effects.update(0.05)
        assert abs(turn_between(effects.cutaway.pose.yaw, yaw_of(side))) < 0.05


def test_he_slips_round_an_eye_that_walks_through_him():
    run = standing_still(sleep_ticks=0, least_sleep=0)
    effects = next(it for it in run if it.status.baron.mood is Mood.STUNNED)
    *_, effects = itertools.islice(run, 60)
    pose, baron = effects.pose, effects.baron
    pose.yaw = pose.bearing(baron.x, baron.z)
    for _ in range(60):
        pose.x, pose.z = pose.ahead(0.03)
        effects.update(0.02)
        assert pose.distance(baron.x, baron.z) > 0.49
    assert abs(turn_between(pose.yaw, pose.bearing(baron.x, baron.z))) > 2

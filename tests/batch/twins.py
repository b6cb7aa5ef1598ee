"""A batch beside the `Game`s that it must equal."""

import numpy as np

from jaeger_gym.features import full_purse, to_features
from libjaeger import Action, Game, Policies, Rules, generate
from libjaeger.batch import Batch

# Crowded and hurried, so that a short game meets every rule.
BUSY = Rules(
    gold_percent=50,
    mushroom_percent=40,
    ghoulie_percent=30,
    ghoulie_ticks=5,
    encounter_ticks=16,
    sated_ticks=12,
    mushroom_ticks=25,
    lure_range=2,
)
_USUAL = Rules(), Policies()


def twins(seeds, rules=_USUAL[0], policies=_USUAL[1], labyrinth=None, threads=1, **carving):
    options = {"rules": rules, "policies": policies}
    games = [
        Game(labyrinth or generate(seed=seed, **carving), seed=seed, **options) for seed in seeds
    ]
    batch = Batch(seeds, labyrinths=labyrinth, record=True, threads=threads, **options, **carving)
    return batch, games


def assert_alike(batch, games):
    observations, masks = batch.observe(), batch.masks()
    for index, game in enumerate(games):
        assert batch.game(index).digest() == game.digest(), (game, game.history)
        purse = full_purse(game.rules, game.labyrinth.tiles.size)
        assert np.array_equal(observations[index], to_features(game.observe(), game.rules, purse))
        assert tuple(np.flatnonzero(masks[index])) == (game.legal_actions() or (Action.WAIT,))


def play(batch, games, steps, every=10):
    """Step both at random, mostly by legal actions, and compare them. Returns the events."""
    rng, events = np.random.default_rng(0), []
    for step in range(steps):
        if step % every == 0:
            assert_alike(batch, games)
        lots = rng.random((len(games), 16)) * (0.85 + 0.15 * batch.masks())
        lots[:, Action.LEAVE] *= step > 0.8 * steps
        batch.step(actions := lots.argmax(axis=1))
        for game, action in zip(games, actions, strict=True):
            events += () if game.over else game.step(action)
    assert_alike(batch, games)
    return events

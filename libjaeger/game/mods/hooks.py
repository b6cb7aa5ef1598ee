"""Calling a game's mods in order."""

from __future__ import annotations

import hashlib
from typing import Any

from libjaeger.errors import ModError
from libjaeger.game.actions import ACTIONS, ANSWERS, Action
from libjaeger.game.entities import Thing
from libjaeger.game.events import Event, Happened
from libjaeger.game.mods.hook import CHECKS, Hook
from libjaeger.game.mods.mod import Gauge, Mod, overrides
from libjaeger.game.mods.statelessness import containers_of
from libjaeger.game.values import Value
from libjaeger.game.world import Actions, World
from libjaeger.rng import Rng, Stream


class Hooks:
    """Nothing in it ever changes, so the copies of a game share one."""

    def __init__(self, mods: tuple[Mod, ...]) -> None:
        self.mods = mods
        watched = [(mod, containers_of(mod, Mod)) for mod in mods]
        self._hooks = {
            name: [Hook(mod, name, held) for mod, held in watched if overrides(mod, name)]
            for name in CHECKS
        }
        self._refusers = [hook.for_many() for hook in self._hooks["refuses"]]
        self.awaited = tuple(kind for hook in self._hooks["react"] for kind in hook.mod.reacts_to)
        self.overridden = frozenset(name for name, hooks in self._hooks.items() if hooks)
        left_out = {action for mod in mods for action in {*ACTIONS} - {*mod.classic_actions}}
        self.left_out = frozenset(left_out - {Action.WAIT})
        self.actions = tuple(dict.fromkeys(action for mod in mods for action in mod.actions))
        if self._hooks["asks"] and (taken := [a for a in self.actions if a in ANSWERS]):
            raise ModError(f"{taken[0]!r} answers an Ask, so the mod's action needs another name")

    def start(self, world: World, seed: int) -> None:
        """Each mod's stream depends on its name alone, so that one more mod shifts no other's."""
        play, base = world.rng, Rng.for_stream(seed, Stream.MODS).state
        for hook in self._hooks["start"]:
            name = hashlib.sha256(hook.mod.name.encode()).digest()
            world.rng = Rng(base ^ int.from_bytes(name[:8]))
            hook.call(world, [])
        world.rng = play

    def act(self, world: World, action: Action | str, events: list[Event]) -> int | None:
        for hook in self._hooks["act"]:
            ticks: int | None = hook.call(world, events, action)
            if world.over:
                return 0
            if ticks is not None:
                return ticks
            if world.entered_at >= 0:  # The action was meant for the level that is gone.
                return 0
        return None

    def answer(self, world: World, index: int, events: list[Event]) -> None:
        """An Ask must be open."""
        asker = next(hook.mod for hook in self._hooks["asks"] if hook.call(world, None))
        for hook in self._hooks["answered"]:
            if hook.mod is asker:
                hook.call(world, events, index)
                return
        raise ModError(f"mod {asker.name!r} asks, but has no hook answered(self, turn, index)")

    def next_tick(self, world: World, latest: int) -> int:
        """The first in which a mod has a say, if that is before the latest."""
        if self._hooks["asks"]:  # Any tick may open an Ask.
            return world.tick + 1
        for hook in self._hooks["tick"]:
            if not hook.mod.alarm:
                return world.tick + 1
            latest = min(latest, _alarm(world, hook.mod))
        return max(latest, world.tick + 1)

    def tick(self, world: World, events: list[Event], heard: int) -> None:
        """The mods' part of a tick. The rules' part made the events from `heard` on."""
        if len(events) > heard:
            self.react(world, events, heard)
            heard = len(events)
        for hook in self._hooks["tick"]:
            if not (world.over or (hook.mod.alarm and world.tick < _alarm(world, hook.mod))):
                hook.call(world, events)
        if len(events) > heard:
            self.react(world, events, heard)

    def react(self, world: World, events: list[Event], heard: int) -> None:
        """To the events from `heard` on. Those that this adds are not reacted to."""
        if hooks := self._hooks["react"]:
            for number, event in enumerate(events[heard:], heard):
                for hook in hooks:
                    # An event from a level that has been left names cells of another labyrinth.
                    stale = number < world.entered_at and type(event) is not Happened
                    if isinstance(event, hook.mod.reacts_to) and not stale:
                        hook.call(world, events, event)
        if world.entered_at >= heard:
            for hook in self._hooks["entered"]:
                hook.call(world, events)

    def first(self, world: World, name: str, *arguments: Any) -> Any:
        """The first answer to a hook that only reads, or None."""
        for hook in self._hooks[name]:
            if (answer := hook.call(world, None, *arguments)) is not None:
                return answer
        return None

    def unrefused(self, world: World, actions: Actions) -> Actions:
        """Those that no mod `refuses`. The first answer stands, even an empty one."""
        words: dict[Action | str, str] = {}
        for hook in self._refusers:
            words = hook.call(world, None, actions) | words
        return tuple([action for action in actions if not words.get(action)]) if words else actions

    def shows(self, world: World, thing: Thing) -> tuple[str, Value] | None:
        """A mod that shows a Thing as it is leaves it to the next."""
        plain = thing.kind, thing.data
        for hook in self._hooks["shows"]:
            answer: tuple[str, Value] | None = hook.call(world, None, thing)
            if answer != plain:
                return answer
        return plain

    def senses(self, world: World) -> tuple[tuple[str, Value], ...]:
        if not self._hooks["senses"]:
            return ()
        senses: dict[str, Value] = {}
        for hook in self._hooks["senses"]:
            for name, value in (hook.call(world, None) or {}).items():
                senses.setdefault(name, value)
        return tuple(senses.items())

    def hud(self, world: World, mod: Mod | None) -> tuple[str | Gauge, ...]:
        hooks = [hook for hook in self._hooks["hud"] if mod is None or hook.mod is mod]
        return tuple(line for hook in hooks for line in hook.call(world, None) or ())


def _alarm(world: World, mod: Mod) -> int:
    alarm = mod.alarm and world.mod_state.memory(mod.name).get(mod.alarm)
    return alarm if type(alarm) is int else 0

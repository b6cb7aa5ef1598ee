"""The checks of a list of mods, before any of them runs."""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping

from libjaeger.checks import instance_of, shown, takes, whole_number
from libjaeger.errors import ArgumentError, ModError
from libjaeger.game.actions import Action
from libjaeger.game.events import Event
from libjaeger.game.mod_state import POLICIES
from libjaeger.game.mods.hook import CHECKS
from libjaeger.game.mods.mod import Mod, overrides
from libjaeger.game.values import checked_word

HOOKS = {name: list(inspect.signature(getattr(Mod, name)).parameters) for name in CHECKS}


def checked_mods(mods: object, *, one_of_a_name: bool = True) -> tuple[Mod, ...]:
    if not isinstance(mods, Iterable) or isinstance(mods, str | set | frozenset):
        raise ModError(f"mods must be a list of Mods, not {shown(mods)}")
    given, names = tuple(mods), set()
    for mod in given:
        if isinstance(mod, type) and issubclass(mod, Mod):
            raise ModError(f"a mod must be an instance: {mod.__name__}(), not {mod.__name__}")
        if not isinstance(mod, Mod):
            raise ModError(f"each of mods must be a Mod, not {shown(mod)}")
        try:
            _check(mod)
        except ArgumentError as error:
            raise ModError(f"the mod {type(mod).__name__}: {error}") from None
        if one_of_a_name and mod.name in names:
            raise ModError(f"two mods are named {mod.name!r}; each needs a name of its own")
        names.add(mod.name)
    return given


def check_spelling(mods: Iterable[Mod], misspellings: Callable[[str], Iterable[str]]) -> None:
    """Refuse a method that was meant for a hook which its mod lacks, and would never be called."""
    for mod in mods:
        for hook in HOOKS:
            for name in misspellings(hook):
                if callable(getattr(mod, name, None)) and not overrides(mod, hook):
                    raise ModError(f"mod {mod.name!r} has {name}, but the hook is called {hook}")


def _check(mod: Mod) -> None:
    if checked_word("its name", getattr(mod, "name", None)) == POLICIES:
        raise ArgumentError(f"the name {POLICIES!r} is taken by the policies' memory")
    whole_number("its version", mod.version)
    instance_of("its title", mod.title, str)
    instance_of("its intro", mod.intro, str)
    for hook, parameters in HOOKS.items():
        method = getattr(mod, hook)
        if overrides(mod, hook) and not (callable(method) and takes(method, len(parameters) - 1)):
            wanted = f"{hook}({', '.join(parameters)})"
            raise ArgumentError(f"{hook} is the name of a hook, so it must be a method {wanted}")
    instance_of("its alarm", mod.alarm, str)
    if not isinstance(mod.actions, tuple | list):
        raise ArgumentError(f"its actions must be a tuple of names, not {shown(mod.actions)}")
    for action in mod.actions:
        checked_word("an action", action)
    classic = mod.classic_actions
    if not isinstance(classic, Collection) or not all(type(each) is Action for each in classic):
        raise ArgumentError(f"its classic_actions must be a tuple of Actions, not {shown(classic)}")
    if not isinstance(mod.reacts_to, tuple) or not all(
        isinstance(kind, type) and issubclass(kind, Event) for kind in mod.reacts_to
    ):
        given = shown(mod.reacts_to)
        raise ArgumentError(f"its reacts_to must be a tuple of classes of Event, not {given}")
    for name, words in ("keys", mod.keys), ("endings", mod.endings):
        if not isinstance(words, Mapping) or not all(type(word) is str for word in words.values()):
            raise ArgumentError(f"its {name} must be a dict of str to str, not {shown(words)}")
    if strays := [action for action in mod.keys if action not in mod.actions]:
        raise ArgumentError(f"its keys name {shown(strays[0])}, which is not among its actions")

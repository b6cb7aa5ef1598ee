"""The Python files that the command line names: what they offer, and where they went wrong."""

import contextlib
import inspect
import traceback
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import click

from jaeger_play.gameplay.extras import Extras
from jaeger_play.launcher.games import MODS
from jaeger_play.skin.look import Look, checked_looks
from jaeger_play.skin.skin import PLAIN, Skin, with_looks
from libjaeger import ArgumentError, Game, Level, Mod, Policies, import_file, printable
from libjaeger.checks import instance_of, takes

_MOST_FRAMES = 8


def load_extras(
    mod_specs: Sequence[str], policy_spec: str | None, level: Level | None, *, ordered: bool
) -> Extras:
    """A file's `new_game` takes a seed and perhaps a level. If more is asked, it is passed over."""
    mods, looks, new_game = list[Mod](), dict[str, Look](), None
    skin, file = PLAIN, ""
    for spec in mod_specs:
        module, named = import_file(spec)
        file = printable(module.__file__ or "")
        looks |= checked_looks(getattr(module, "LOOKS", None))
        skin = instance_of(f"SKIN in {file}", getattr(module, "SKIN", skin), Skin)
        looks = dict(skin.looks) | looks
        maker = named if inspect.isfunction(named) else None
        maker = maker or (getattr(module, "new_game", None) if named is None else None)
        if maker is None:
            mods += _mods_in(module, named, file)
            continue
        if not takes(maker, 1):
            raise ArgumentError(f"new_game in {file} must be a function of one seed")
        given = {"level": level} if level and "level" in inspect.signature(maker).parameters else {}
        new_game = _checked_maker(partial(maker, **given), file)
        # Its own instances first, then any older versions that it keeps for old saves.
        own = list(new_game(0).mods)
        shaped = ordered or policy_spec or len(mod_specs) > 1
        if shaped or (level and not given):
            mods, new_game = mods + own, None
            why = (
                "other options shape the game" if shaped else "it is not new_game(seed, level=None)"
            )
            note = f"new_game in {file} is not used: {why}, so its mods join a classic game"
            click.echo(f"Note: {note}.", err=True)
        else:
            mods += own + (_mods_in(module, None, file) if hasattr(module, "MODS") else [])
    policies = _policies_in(*import_file(policy_spec)) if policy_spec else None
    return Extras(
        mods=tuple(mods),
        policies=policies,
        skin=with_looks(skin, looks),
        new_game=new_game,
        ours=MODS,
        program=Path(file).stem,
    )


def _checked_maker(maker: Callable[[int], object], file: str) -> Callable[[int], Game]:
    def new_game(seed: int) -> Game:
        if not isinstance(game := maker(seed), Game):
            raise ArgumentError(f"new_game in {file} must return a Game, not {type(game).__name__}")
        return game

    return new_game


def _own(module: ModuleType) -> dict[str, Any]:
    """The public things that the file defines, rather than imports."""
    return {
        name: thing
        for name, thing in vars(module).items()
        if getattr(thing, "__module__", None) == module.__name__ and not name.startswith("_")
    }


def _mods_in(module: ModuleType, named: object, file: str) -> list[Mod]:
    found: Any = getattr(module, "MODS", None) if named is None else named
    if found is None:
        own = _own(module).values()
        found = [thing for thing in own if isinstance(thing, Mod)]
        classes = [thing for thing in own if isinstance(thing, type) and issubclass(thing, Mod)]
        # A class that has an instance or a subclass there is not meant to play by itself.
        covered = [*map(type, found), *(base for each in classes for base in each.__mro__[1:])]
        found += [each for each in classes if each not in covered]
    mods = [_made(each, file) for each in (found if isinstance(found, list | tuple) else [found])]
    if not mods or not all(isinstance(mod, Mod) for mod in mods):
        raise ArgumentError(f"{file} must give subclasses of Mod, instances, or a list called MODS")
    return mods


def _made(thing: Any, file: str) -> Any:
    if not isinstance(thing, type):
        return thing
    if not takes(thing, 0):
        name = printable(thing.__name__)
        raise ArgumentError(f"{name} in {file} needs arguments, so make one there")
    return thing()


def _policies_in(module: ModuleType, named: object) -> Policies:
    file = printable(module.__file__ or "")
    sets = [thing for thing in vars(module).values() if isinstance(thing, Policies)]
    functions = list(filter(inspect.isfunction, _own(module).values()))
    found = [named] if named else sets or functions
    if len(found) != 1 or not (callable(found[0]) or isinstance(found[0], Policies)):
        raise ArgumentError(
            f"{file} must have one Policies or one function, or name one as in {file}:NAME"
        )
    chosen = _made(found[0], file)
    policies = chosen if isinstance(chosen, Policies) else Policies(calm=chosen)
    three = policies.calm, policies.repelled, policies.lured
    if not all(takes(policy, 1) for policy in three):
        raise ArgumentError(f"a policy in {file} must be a function of one Situation")
    return policies


@contextlib.contextmanager
def blaming_users_code(aftermath: Callable[[], str]) -> Iterator[None]:
    """Turn what a user's file raises into an error that shows his lines, and none of ours."""
    try:
        yield
    except Exception as error:
        frames = _users_frames(error)
        if not frames and not isinstance(error, SyntaxError):
            raise
        lines = traceback.format_list(frames[-_MOST_FRAMES:])
        lines += traceback.format_exception_only(error)
        for line in "".join(lines).splitlines():
            click.echo(line[:300] if line.isprintable() else printable(line), err=True)
        file = frames[0].filename if frames else str(getattr(error, "filename", ""))
        raise click.ClickException(f"{printable(file)} failed, as above.{aftermath()}") from error


def _users_frames(error: BaseException) -> list[traceback.FrameSummary]:
    """Those in the folder of the first loaded file that the error, or its cause, passed through."""
    walked = list(traceback.walk_tb(error.__traceback__))
    loaded = [f for f, _ in walked if f.f_globals.get("__name__", "").startswith("jaeger_file_")]
    if not loaded:
        return _users_frames(error.__cause__) if error.__cause__ else []
    files = {frame.f_code.co_filename for frame in loaded}
    folders = {Path(file).absolute().parent for file in files}
    return [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if Path(frame.filename).absolute().parent in folders
    ]

"""What a user's own code adds to the games that the window opens."""

from collections.abc import Callable, Mapping
from pathlib import Path

import attrs

from jaeger_play.gameplay.live_game import LiveGame
from jaeger_play.gameplay.look import Look
from libjaeger import Game, Mod, Policies, PolicyError, load_game_with_notes, printable
from libjaeger.descent import MODS, is_descent, status

_LONGEST_INTRO = 400


def is_guest(game: Game) -> bool:
    """Whether it is somebody else's game, in which Gert has no part."""
    return bool(game.mods) and not is_descent(game)


def uses_beans(game: Game) -> bool:
    """Somebody else's game may have no use for them."""
    return not is_guest(game) or bool(game.ghoulies or game.jellybeans)


def intro_of(game: Game) -> str:
    """What its mods tell a new player, as one paragraph."""
    text = " ".join(mod.intro for mod in game.mods)[:_LONGEST_INTRO]
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


@attrs.frozen(kw_only=True)
class Extras:
    """`new_game` is a mod file's own way to make a game from a seed."""

    mods: tuple[Mod, ...] = ()
    policies: Policies | None = None
    looks: Mapping[str, Look] = attrs.field(factory=dict)
    new_game: Callable[[int], Game] | None = None

    def load(self, path: Path) -> tuple[Game, dict[str, object]]:
        """A saved game with its notes. It takes only the code that it was played with."""
        mods = *self.mods, *MODS
        try:
            return load_game_with_notes(path, mods=mods)
        except PolicyError:
            if self.policies is None:
                raise PolicyError(
                    f"{printable(path)} was played with a policy of its own; name its file "
                    "with --policy"
                ) from None
            return load_game_with_notes(path, mods=mods, policies=self.policies)

    def resume(self, path: Path) -> LiveGame:
        """A saved game where it left off."""
        game, notes = self.load(path)
        if is_descent(game):
            status(game)  # A run from a newer release is refused here, and not in its first frame.
        return LiveGame.resumed(game, notes, self.looks)

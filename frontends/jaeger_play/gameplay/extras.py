"""The code that a window has for its games: ours, and what a user's own files add."""

import json
from collections.abc import Callable
from pathlib import Path

import attrs

from jaeger_play.skin.skin import PLAIN, Skin
from libjaeger import Game, Mod, Policies, PolicyError, load_game_with_notes, printable
from libjaeger.checks import checked_seed


@attrs.frozen(kw_only=True)
class Extras:
    """`new_game` is a user's own way to make a game from a seed. `ours` only open saved games."""

    mods: tuple[Mod, ...] = ()
    policies: Policies | None = None
    skin: Skin = PLAIN
    new_game: Callable[[int], Game] | None = None
    ours: tuple[Mod, ...] = ()

    @property
    def has_code(self) -> bool:
        """Whether a user has brought any."""
        return bool(self.mods or self.policies or self.new_game)

    def shape(self, game: Game) -> bool:
        """Whether the user's code has a part in that game."""
        names = {mod.name for mod in self.mods}
        return any(mod.name in names for mod in game.mods) or game.policies != Policies()

    def own(self, game: Game) -> bool:
        """Whether an unfinished game that is listed for this code is the user's, and not ours."""
        return self.new_game is not None or self.shape(game)

    def load(self, path: Path) -> tuple[Game, dict[str, object]]:
        """A saved game with its notes. It takes only the code that it was played with."""
        if self.new_game and (seed := _seed_of(path)) is not None:
            made = self.new_game(seed)  # Its mods may differ from one seed to the next.
            own = attrs.evolve(self, mods=(*made.mods, *self.mods), policies=made.policies)
            return own._load(path)
        return self._load(path)

    def _load(self, path: Path) -> tuple[Game, dict[str, object]]:
        mods = *self.mods, *self.ours
        try:
            game, notes = load_game_with_notes(path, mods=mods)
        except PolicyError:
            if self.policies in (None, Policies()):
                raise PolicyError(
                    f"{printable(path)} was played with a policy of its own; name its file "
                    "with --policy"
                ) from None
            game, notes = load_game_with_notes(path, mods=mods, policies=self.policies)
        game.hud()  # A mod that cannot read its memory says so here, and not in the first frame.
        return game, notes


def _seed_of(path: Path) -> int | None:
    """None for a file that loading will find fault with."""
    try:
        return checked_seed(int(json.loads(path.read_bytes())["game"]["seed"]))
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return None

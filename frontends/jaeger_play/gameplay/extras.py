"""The code that a window has for its games: ours, and what a user's own files add."""

import io
import json
from collections.abc import Callable
from pathlib import Path

import attrs

from jaeger_play.skin.skin import PLAIN, Skin
from libjaeger import Game, Mod, Policies, PolicyError, load_game_with_notes, printable
from libjaeger.checks import MAX_FILE_BYTES, checked_seed


@attrs.frozen(kw_only=True)
class Extras:
    """`new_game` is a user's own way to make a game from a seed. `ours` only open saved games."""

    mods: tuple[Mod, ...] = ()
    policies: Policies | None = None
    skin: Skin = PLAIN
    new_game: Callable[[int], Game] | None = None
    ours: tuple[Mod, ...] = ()
    program: str = ""  # The file's name, for a game that has no mod to be named after.

    @property
    def has_code(self) -> bool:
        """Whether a user has brought any."""
        return bool(self.mods or self.policies or self.new_game)

    def shape(self, game: Game) -> bool:
        """Whether the user's code has a part in that game."""
        names = {mod.name for mod in self.mods}
        names = names - {mod.name for mod in self.ours} or names
        return any(mod.name in names for mod in game.mods) or game.policies != Policies()

    def own(self, game: Game) -> bool:
        """Whether an unfinished game that is listed for this code is the user's, and not ours."""
        return self.new_game is not None or self.shape(game)

    def load(self, path: Path) -> tuple[Game, dict[str, object]]:
        """A saved game with its notes. It takes only the code that it was played with."""
        mods, policies = (*self.mods, *self.ours), self.policies
        with path.open("rb") as source:
            file = io.BytesIO(source.read(MAX_FILE_BYTES + 1))  # It may be a pipe.
        file.name = str(path)
        if self.new_game and (seed := _seed_in(file.getvalue())) is not None:
            made = self.new_game(seed)  # Its mods may differ from one seed to the next.
            mods, policies = (*made.mods, *mods), made.policies
        try:
            game, notes = load_game_with_notes(file, mods=mods)
        except PolicyError:
            if policies in (None, Policies()):
                raise PolicyError(
                    f"{printable(path)} was played with a policy of its own; name its file "
                    "with --policy"
                ) from None
            file.seek(0)
            game, notes = load_game_with_notes(file, mods=mods, policies=policies)
        game.hud()  # A mod that cannot read its memory says so here, and not in the first frame.
        return game, notes


def _seed_in(content: bytes) -> int | None:
    """None for a file that loading will find fault with."""
    try:
        return checked_seed(int(json.loads(content)["game"]["seed"]))
    except (ValueError, LookupError, TypeError, RecursionError):
        return None

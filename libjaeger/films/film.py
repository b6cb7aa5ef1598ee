"""`watch`, and the `Film` that it makes."""

import html
from collections.abc import Iterable, Mapping

from libjaeger.checks import shown
from libjaeger.errors import ArgumentError
from libjaeger.films.gif import gif_of
from libjaeger.films.page import page_of
from libjaeger.films.reel import Reel
from libjaeger.films.shooting import reel_of
from libjaeger.formats.files import FilePath, as_path, write_file
from libjaeger.formats.write.colors import Colors, checked_colors
from libjaeger.game.game import Game
from libjaeger.labyrinth import Labyrinth

_SECONDS_TO_A_FRAME = 0.08


class Film:
    """What `watch` returns. Jupyter and Colab show it as a player. `len` counts its frames."""

    def __init__(self, reel: Reel) -> None:
        self._reel = reel

    def save(self, path: FilePath) -> None:
        """Write a page that stands alone, if the name ends in .html, or else a .gif.

        A GIF has the pictures and no words. It lasts at most a minute, so a long film is sped up.
        """
        suffix = as_path(path).suffix.lower()
        if suffix in (".html", ".htm"):
            write_file(path, page_of(self._reel).encode())
        elif suffix == ".gif":
            write_file(path, gif_of(self._reel))
        else:
            raise ArgumentError(f"a film's name must end in .html or .gif, not {shown(suffix)}")

    def __len__(self) -> int:
        return len(self._reel.shots)

    def __repr__(self) -> str:
        return f"<Film of {len(self):,} frames: show it in a notebook, or save it as .html or .gif>"

    def _repr_html_(self) -> str:
        """In a frame of its own, so that its styles, ids and keys meet none of the notebook's."""
        return (
            '<iframe sandbox="allow-scripts" title="A film of a labyrinth"'
            ' style="width: 100%; max-width: 1000px; height: 520px; border: 0"'
            f' srcdoc="{html.escape(page_of(self._reel))}"></iframe>'
        )


def watch(subject: Game | Labyrinth, *, colors: Iterable[Colors] | None = None) -> Film:
    """A `Film`, from above, of a game's history or of a labyrinth's cells changing colour.

    A game is played again from its start, through all its levels, and is itself left as it is.
    Each action is a frame; under realtime rules, with the `WAIT`s that follow it. The film hides
    nothing, and the cells that Hedi sees are lit.

    For a labyrinth, `colors` has a dict for each frame, as `to_svg` takes one. A generator may
    yield the same dict again and again as it changes.

    A film holds up to 200,000 frames, 40,000 cells to a level and 5 million changes to cells.
    """
    if isinstance(subject, Game):
        if colors is not None:
            raise ArgumentError("colors= goes with a labyrinth, as in watch(game.labyrinth, ...)")
        return Film(reel_of(subject))
    if not isinstance(subject, Labyrinth):
        raise ArgumentError(f"watch takes a Game or a Labyrinth, not {shown(subject)}")
    if not isinstance(colors, Iterable) or isinstance(colors, Mapping):
        raise ArgumentError(
            f"to watch a labyrinth, colors= must have a dict for each frame, not {shown(colors)}"
        )
    reel = Reel(f"A labyrinth of {subject.rows} by {subject.cols} cells", speed=1)
    reel.enter(subject, subject.goal or subject.farthest())
    for frame in colors:
        reel.add(_SECONDS_TO_A_FRAME, checked_colors(subject, frame), {}, {})
    if not reel.shots:
        raise ArgumentError("colors= has no frames; a generator gives them only once")
    return Film(reel)

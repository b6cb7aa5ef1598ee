"""One run of `jaeger-gen`: from seeds to labyrinths, to bytes, to their destination."""

import sys
from collections.abc import Iterator
from pathlib import Path

import attrs
import click

from jaeger_cli.options import Order
from jaeger_cli.output import TEXT_FORMATS, Output, write_stdout
from jaeger_cli.stats import describe
from libjaeger import (
    Entity,
    Game,
    GenerationError,
    Hedi,
    Labyrinth,
    to_ascii,
    to_blocks,
    to_json,
    to_svg,
    to_unicode,
    write_file,
)

_WRITERS = {
    "ascii": to_ascii,
    "unicode": to_unicode,
    "blocks": to_blocks,
    "json": to_json,
    "svg": to_svg,
}


@attrs.frozen(kw_only=True)
class Job:
    order: Order
    seeds: range
    output: Output
    solve: bool
    entities: bool
    stats: bool
    cell_pixels: int | None

    def run(self) -> None:
        path = self.output.path
        if path is not None and not self.output.numbered:
            write_file(path, (content for _, content in self._made()))
            return
        for seed, content in self._made():
            if file := self.output.file_for(seed, self.seeds):
                write_file(file, content)
            else:
                write_stdout(content)

    @property
    def _several(self) -> bool:
        return self.seeds[0] != self.seeds[-1]

    def _made(self) -> Iterator[tuple[int, bytes]]:
        # A bar would be torn up by whatever else goes to the same terminal.
        printing = self.output.path is None or self.stats
        shown = self._several and _is_terminal(sys.stderr)
        shown = shown and not (printing and _is_terminal(sys.stdout))
        with click.progressbar(self.seeds, file=sys.stderr, hidden=not shown, show_pos=True) as bar:
            for seed in bar:
                labyrinth = self._labyrinth(seed)
                yield seed, self._written(labyrinth, seed)
                if self.stats:
                    self._report(labyrinth, seed)

    def _labyrinth(self, seed: int) -> Labyrinth:
        try:
            return self.order.labyrinth(seed)
        except GenerationError as error:
            if seed == self.seeds[0]:
                raise
            raise GenerationError(f"seed {seed}: {error}") from error

    def _written(self, labyrinth: Labyrinth, seed: int) -> bytes:
        route = labyrinth.path(labyrinth.entrance, labyrinth.farthest()) if self.solve else None
        entities: list[Entity] = []
        if self.entities:
            everyone = Game(labyrinth, seed=seed).entities
            entities = [entity for entity in everyone if not isinstance(entity, Hedi)]
        # The picture writers are imported late, as Pillow is slow to load.
        if self.output.format == "png":
            from jaeger_cli.png import to_png

            return to_png(labyrinth, route=route, entities=entities, cell_pixels=self.cell_pixels)
        if self.output.format == "tiled":
            from jaeger_cli.tiled import tile_sheet, to_tiled

            if seed == self.seeds[0]:
                write_file(self._sheet, tile_sheet())
            return to_tiled(labyrinth, self._sheet.name, route=route, entities=entities).encode()
        text = _WRITERS[self.output.format](labyrinth, route=route, entities=entities)
        if self._several and self._draws_on_stdout:
            text = self._heading(seed) + text
        return text.encode()

    @property
    def _sheet(self) -> Path:
        path = self.output.path or Path()
        return path.with_name(f"{path.stem}-tiles.png")

    @property
    def _draws_on_stdout(self) -> bool:
        return self.output.path is None and self.output.format in TEXT_FORMATS

    def _heading(self, seed: int) -> str:
        return ("" if seed == self.seeds[0] else "\n") + f"Seed {seed}\n"

    def _report(self, labyrinth: Labyrinth, seed: int) -> None:
        heading = self._heading(seed) if self._several and not self._draws_on_stdout else ""
        # A caption does a drawing no harm, but would spoil JSON or a picture.
        spoils = self.output.path is None and not self._draws_on_stdout
        click.echo(heading + describe(labyrinth), nl=False, err=spoils)


def _is_terminal(stream: object) -> bool:
    return hasattr(stream, "isatty") and bool(stream.isatty())

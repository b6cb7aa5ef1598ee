"""One run of `jaeger-gen`: from seeds to labyrinths, to bytes, to their destination."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

import attrs
import click

from jaeger_cli.output import TEXT_FORMATS, Output, write_stdout
from jaeger_cli.stats import describe
from jaeger_options.order import Order
from libjaeger import Entity, Game, GenerationError, Hedi, Labyrinth, save_labyrinth, write_file


@attrs.define(kw_only=True)
class Job:
    order: Order
    seeds: range
    output: Output
    solve: bool
    entities: bool
    stats: bool
    cell_pixels: int | None
    _report_error: OSError | None = attrs.field(default=None, init=False)

    def run(self) -> None:
        path = self.output.path
        if path is not None and not self.output.numbered:
            write_file(path, (content for _, content in self._made()))
        else:
            for seed, content in self._made():
                if file := self.output.file_for(seed):
                    write_file(file, content)
                else:
                    write_stdout(content)
        if self._report_error:
            raise self._report_error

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
                if self.stats and not self._report_error:
                    self._report(labyrinth, seed)

    def _labyrinth(self, seed: int) -> Labyrinth:
        try:
            return self.order.labyrinth(seed)
        except GenerationError as error:
            if seed == self.seeds[0]:
                raise
            raise type(error)(f"seed {seed}: {error}") from error

    def _written(self, labyrinth: Labyrinth, seed: int) -> bytes:
        route = labyrinth.path(labyrinth.entrance, labyrinth.farthest()) if self.solve else None
        entities: list[Entity] = []
        if self.entities:
            everyone = Game(labyrinth, seed=seed).entities
            entities = [entity for entity in everyone if not isinstance(entity, Hedi)]
        # The picture writers are imported late, as Pillow is slow to load.
        if self.output.format == "png":
            from libjaeger.formats.write.png import to_png

            return to_png(labyrinth, route=route, entities=entities, cell_pixels=self.cell_pixels)
        if self.output.format == "tiled":
            from libjaeger.formats.write.tiled import to_tiled

            if seed == self.seeds[0]:
                self._provide_sheet()
            return to_tiled(labyrinth, self._sheet.name, route=route, entities=entities).encode()
        stream = io.BytesIO()
        if self._several and self._draws_on_stdout:
            stream.write(self._heading(seed).encode())
        save_labyrinth(labyrinth, stream, format=self.output.format, route=route, entities=entities)
        return stream.getvalue()

    def _provide_sheet(self) -> None:
        """A sheet that is there may have been repainted, so it is never replaced."""
        from libjaeger.formats.write.tiled import tile_sheet

        if not self._sheet.is_file():
            write_file(self._sheet, tile_sheet())
        elif self._sheet.read_bytes() != tile_sheet():
            click.echo(f"Keeping {self._sheet}; delete it to get the plain tiles.", err=True)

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
        try:
            click.echo(heading + describe(labyrinth), nl=False, err=spoils)
        except OSError as error:
            if self.output.path is None:
                raise
            self._report_error = error  # The files are still wanted, so it waits for them.


def _is_terminal(stream: object) -> bool:
    return hasattr(stream, "isatty") and bool(stream.isatty())

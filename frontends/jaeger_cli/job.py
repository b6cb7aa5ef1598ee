"""One run of `jaeger-gen`: from seeds to labyrinths, to bytes, to their destination."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import attrs
import click

from jaeger_cli.output import TEXT_FORMATS, Output, is_terminal, progress_bar, write_stdout
from jaeger_cli.stats import describe
from jaeger_options.inputs import Inputs
from jaeger_options.order import Order
from libjaeger import (
    Game,
    GenerationError,
    Hedi,
    Labyrinth,
    printable,
    save_labyrinth,
    save_level,
    tile_sheet,
    write_file,
)


@attrs.define(kw_only=True)
class Job:
    order: Order
    inputs: Inputs
    seeds: range
    output: Output
    solve: bool
    entities: bool
    as_level: bool  # Whether JSON is a level even if none was read.
    stats: bool
    options: dict[str, Any]  # Keywords for the format's writer.
    _report_error: OSError | None = attrs.field(default=None, init=False)

    def run(self) -> None:
        path = self.output.path
        if path is None:
            for seed, labyrinth in self._made():
                write_stdout(self._written(labyrinth, seed))
        elif self._several and not self.output.numbered:
            write_file(path, (self._written(labyrinth, seed) for seed, labyrinth in self._made()))
        else:
            if self.output.format == "tiled":
                self._share_sheet(path.with_name(f"{path.stem}-tiles.png"))
            for seed, labyrinth in self._made():
                # A numbered file carries its seed, so that a seed has the same name in every run.
                file = path.with_stem(f"{path.stem}-{seed}") if self.output.numbered else path
                self.inputs.protect("-o", file)
                self._save(labyrinth, seed, file)
        if self._report_error:
            raise self._report_error

    @property
    def _several(self) -> bool:
        return self.seeds[0] != self.seeds[-1]

    def _made(self) -> Iterator[tuple[int, Labyrinth]]:
        # A bar would be torn up by whatever else goes to the same terminal.
        printing = self.output.path is None or self.stats
        torn = printing and is_terminal(sys.stdout)
        with progress_bar(len(self.seeds), wanted=not torn) as bar:
            for seed in self.seeds:
                labyrinth = self._labyrinth(seed)
                yield seed, labyrinth
                if self.stats and not self._report_error:
                    self._report(labyrinth, seed)
                bar.update(1)

    def _labyrinth(self, seed: int) -> Labyrinth:
        try:
            return self.order.labyrinth(seed)
        except GenerationError as error:
            if seed == self.seeds[0]:
                raise
            raise type(error)(f"seed {seed}: {error}") from error

    def _save(self, labyrinth: Labyrinth, seed: int, file: Path | BinaryIO) -> None:
        entities = self.order.level(seed).entities if self.order.source else None
        format, is_level = self.output.format, self.as_level or entities is not None
        if entities is None and self.entities:
            everyone = Game(labyrinth, seed=seed).entities
            entities = tuple(entity for entity in everyone if not isinstance(entity, Hedi))
        route = labyrinth.solution() if self.solve else None
        keywords = {"format": format, "route": route, **self.options}
        if format == "tiled" or (format == "json" and is_level):
            save_level(labyrinth, file, entities=entities, **keywords)
        else:
            save_labyrinth(labyrinth, file, entities=entities or (), **keywords)

    def _written(self, labyrinth: Labyrinth, seed: int) -> bytes:
        stream = io.BytesIO()
        if self._several and self._draws_on_stdout:
            stream.write(self._heading(seed).encode())
        self._save(labyrinth, seed, stream)
        return stream.getvalue()

    def _share_sheet(self, sheet: Path) -> None:
        self.options["sheet"] = sheet
        if sheet.is_file() and sheet.read_bytes() != tile_sheet():
            click.echo(f"Keeping {printable(sheet)}; delete it to get the plain tiles.", err=True)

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

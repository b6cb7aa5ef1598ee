"""A list that only grows, in a file of the player's: scores, runs, cats."""

from pathlib import Path
from typing import Any, Generic, TypeVar

import attrs

from jaeger_play.storage.documents import document, read_document, take
from jaeger_play.storage.safe_file import SafeFile

Row = TypeVar("Row", bound=attrs.AttrsInstance)


class Ledger(Generic[Row]):
    """The list called `name`, of rows whose fields are ints and strs. A `shared` file may lack it.

    Rows and entries that it cannot use are written back as they were.
    """

    def __init__(
        self,
        file: SafeFile,
        format: tuple[str, int],
        name: str,
        row: type[Row],
        *,
        shared: bool = False,
    ) -> None:
        self._file, self._format, self._name, self._row = file, format, name, row
        self._shared = shared
        self._written: list[Any] = []
        self._others: dict[str, Any] = {}
        self._unsaved: list[Row] = []
        self.reload()

    def _read(self, path: Path) -> tuple[list[Any], dict[str, Any]]:
        """The rows as they are written, and the file's other entries."""
        entries = read_document(path, *self._format)
        if not isinstance(rows := take(entries, self._name, [] if self._shared else None), list):
            raise ValueError(f"it has no list of {self._name}")
        return rows, entries

    def _parsed(self, row: object) -> Row:
        if not isinstance(row, dict):
            raise ValueError("is not a table of names and values")
        values = {name.lower(): it for name, it in row.items()}
        fields = [
            it for it in attrs.fields(self._row) if it.name in values or it.default is attrs.NOTHING
        ]
        for field in fields:
            if type(values.get(field.name)) is not field.type:
                wanted = "a whole number" if field.type is int else "text"
                raise ValueError(f"needs {field.name} as {wanted}")
        return self._row(**{field.name: values[field.name] for field in fields})

    def reload(self) -> None:
        """Another window may have added rows."""
        self._written, self._others = self._file.read(self._read) or (self._written, self._others)
        rows, faults = [], []
        for number, row in enumerate(self._written, 1):
            try:
                rows.append(self._parsed(row))
            except ValueError as error:
                faults.append(f"{self._name.removesuffix('s')} {number} {error}")
        self._file.complain(faults)
        self.rows = rows + self._unsaved

    def add(self, *rows: Row) -> None:
        self._unsaved += rows
        self.flush()

    def flush(self) -> bool:
        """Write the rows that the file lacks. Returns whether it now has them all."""
        if self._unsaved:
            with self._file.changing():
                self.reload()
                rows = [*self._written, *map(attrs.asdict, self._unsaved)]
                if self._file.write(document(*self._format, {self._name: rows, **self._others})):
                    self._written, self._unsaved = rows, []
        return not self._unsaved

"""Running a Python file that a user has named, such as a mod's or a bot's."""

import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

from libjaeger.checks import printable, shown
from libjaeger.errors import ArgumentError

# Under its bare name, a file called random.py would replace that module.
MODULE_PREFIX = "jaeger_file_"


def import_file(spec: str | os.PathLike[str]) -> tuple[ModuleType, object]:
    """Run "FILE.py" or "FILE.py:NAME" as a module. Returns it, and what NAME is there or None.

    As a script can, the file may import those beside it. Whatever it raises comes through.
    """
    path, name = split_spec(spec)
    return run_source(path.read_bytes(), path, name)


def split_spec(spec: object) -> tuple[Path, str | None]:
    if not isinstance(spec, str | os.PathLike) or "\0" in str(spec):
        raise ArgumentError(f"expected FILE.py or FILE.py:NAME, not {shown(spec)}")
    text = os.fspath(spec)
    file, colon, name = text.rpartition(":")
    if not (colon and name.isidentifier()):  # A colon may be a Windows drive's.
        file, name = text, ""
    if not os.path.isfile(file):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
        raise ArgumentError(f"there is no file {printable(file)}")
    return Path(file), name or None


def run_source(source: bytes, path: Path, name: str | None) -> tuple[ModuleType, object]:
    loader = SourceFileLoader(f"{MODULE_PREFIX}{path.stem.replace('.', '_')}", str(path))
    module = module_from_spec(ModuleSpec(loader.name, loader))
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    if (folder := str(path.absolute().parent)) not in sys.path:
        sys.path.append(folder)
    exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    if name is not None and getattr(module, name, None) is None:
        raise ArgumentError(f"{printable(path)} has nothing named {printable(name)}")
    return module, name and getattr(module, name)

"""A command that fails with one plain line, never a traceback."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Iterator
from typing import Any

import click

from libjaeger import JaegerError, __version__, printable
from libjaeger.checks import listed


class PlainCommand(click.Command):
    """Use as `@click.command(cls=PlainCommand)`. It also adds `-h` and `--version`."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.context_settings.setdefault("help_option_names", ["-h", "--help"])
        self.context_settings.setdefault("max_content_width", 100)
        click.version_option(__version__, message="%(prog)s %(version)s")(self)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Help and messages hold the odd "ä" or "×", which not every stream can encode.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        return super().main(*args, **kwargs)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Click quotes what it repeats, but for these two, which a terminal might act on.
        ctx.allow_extra_args = True
        try:
            with _plain_errors():  # --help and --version write from here.
                extra = super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            name = printable(error.option_name)
            raise click.NoSuchOption(name, possibilities=error.possibilities, ctx=ctx) from None
        if extra and not ctx.resilient_parsing:
            ctx.fail(f"Got unexpected extra argument ({listed(extra)})")
        return extra

    def invoke(self, ctx: click.Context) -> Any:
        with _plain_errors():
            result = super().invoke(ctx)
            if sys.stdout is not None:
                sys.stdout.flush()
            return result


@contextlib.contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except JaegerError as error:
        raise click.ClickException(str(error)) from error
    except MemoryError as error:
        raise click.ClickException("out of memory; try a smaller labyrinth") from error
    except OSError as error:
        _drop_unwritable_output()
        if _is_closed_pipe(error):
            raise click.exceptions.Exit(1) from error
        cause = error.strerror or str(error)
        name = "" if error.filename is None else f"{printable(error.filename)}: "
        raise click.ClickException(name + cause) from error


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return error.errno == errno.EPIPE or on_windows


def _drop_unwritable_output() -> None:
    """Python would try the same write again as it exits, and complain."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

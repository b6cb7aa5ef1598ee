"""A tournament of bots: three of its own, and any files that you name.

python examples/tournament.py --seeds 20 examples/first_bot.py
python examples/tournament.py --dask tcp://HOST:8786       (workers need libjaeger installed)
"""

import argparse
import contextlib
from collections.abc import Callable, Iterator
from concurrent.futures import Executor

from libjaeger import Action, Observation, Rng
from libjaeger.bots import ReferenceBot, tournament


class Drunkard:
    """Staggers about, ignores Ghoulies, and leaves if he comes upon the door with gold."""

    def __init__(self) -> None:
        self.rng = Rng(0)

    def __call__(self, seen: Observation) -> Action:
        here = seen.view[0]
        if here.door and seen.gold:
            return Action.LEAVE
        return Action.walk(seen.facing, self.rng.choice(here.tile.sides))


def coward(seen: Observation) -> Action:
    return Action.LEAVE


ENTRANTS: list[Callable[..., object]] = [ReferenceBot, Drunkard, coward]


@contextlib.contextmanager
def workers(dask_address: str | None) -> Iterator[Executor | None]:
    """With no executor, a tournament uses this machine's cores."""
    if dask_address is None:
        yield None
    else:
        from distributed import Client

        with Client(dask_address) as client:  # type: ignore[no-untyped-call]
            yield client.get_executor()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A tournament of bots over many seeds.")
    parser.add_argument("files", nargs="*", metavar="FILE.py", help="more entrants")
    parser.add_argument("--seeds", type=int, default=10, help="how many (default: 10)")
    parser.add_argument("--dask", metavar="ADDRESS", help="a Dask scheduler to run it on")
    options = parser.parse_args()
    if options.seeds < 1:
        parser.error(f"--seeds must be at least 1, not {options.seeds}")
    try:
        with workers(options.dask) as executor:
            print(tournament([*ENTRANTS, *options.files], seeds=options.seeds, executor=executor))
    except ModuleNotFoundError as error:
        parser.error(f'{error}; --dask needs `pip install "dask[distributed]"` and libjaeger')
    except (OSError, ValueError) as error:
        parser.error(str(error))

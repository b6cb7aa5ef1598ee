"""The ids: what each changes of the classic game."""

import attrs

from libjaeger import Rules


@attrs.frozen(kw_only=True)
class Task:
    rows: int = 12
    cols: int = 16
    loop_percent: int = 10
    rules: Rules = attrs.field(factory=Rules)
    steps_per_cell: int = 20  # About twice what the reference bot takes. 0 is no limit.
    beans: bool = True
    clock: bool = False
    all_or_nothing: bool = False  # Whether only leaving with all the gold pays.
    glimpse: bool = False  # Whether a triple shows for one step only.
    pixels: bool = False
    custom: bool = False  # Whether the user's `new_game` makes the games.

    def step_limit(self, rows: int, cols: int) -> int | None:
        return self.steps_per_cell * rows * cols or None


_TRAIL = Task(rows=8, cols=8, loop_percent=100, rules=Rules(ghoulie_percent=0, mushroom_percent=0))
TASKS: dict[str, Task] = {
    "Hunt": Task(),
    "Small": Task(rows=4, cols=4),
    "Trail": _TRAIL,
    "Unmarked": attrs.evolve(_TRAIL, beans=False),
    "Recall": Task(rows=8, cols=8, rules=Rules(throw_ticks=8, encounter_ticks=24), glimpse=True),
    "Pixels": Task(pixels=True),
    "Marks": Task(
        rows=16,
        cols=16,
        loop_percent=100,
        # So many piles that wandering misses some. Being of one piece, they just fill his purse.
        rules=attrs.evolve(_TRAIL.rules, gold_percent=50, max_pile=1),
        steps_per_cell=10,
        clock=True,
        all_or_nothing=True,
    ),
    "Custom": Task(steps_per_cell=0, custom=True),
}

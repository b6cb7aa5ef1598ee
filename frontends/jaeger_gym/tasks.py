"""The tasks: what each id changes of the classic game."""

import attrs

from libjaeger import Rules

# About twice what the reference bot takes.
STEPS_PER_CELL = 20


@attrs.frozen(kw_only=True)
class Task:
    rows: int = 12
    cols: int = 16
    loop_percent: int = 10
    rules: Rules = attrs.field(factory=Rules)
    beans: bool = True  # Whether they may be dropped.
    glimpse: bool = False  # Whether a triple shows for one step only.
    pixels: bool = False

    @property
    def step_limit(self) -> int:
        return STEPS_PER_CELL * self.rows * self.cols


_TRAIL = Task(rows=8, cols=8, loop_percent=100, rules=Rules(ghoulie_percent=0, mushroom_percent=0))
TASKS = {
    "Hunt": Task(),
    "Small": Task(rows=4, cols=4),
    "Trail": _TRAIL,
    "Unmarked": attrs.evolve(_TRAIL, beans=False),
    "Recall": Task(rows=8, cols=8, rules=Rules(throw_ticks=8, encounter_ticks=24), glimpse=True),
    "Pixels": Task(pixels=True),
}

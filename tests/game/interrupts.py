"""Breaking a step off at each of its bytecode instructions in turn."""

import itertools
import sys

from libjaeger import encode_game


def everything(game):
    """The saved game holds the history, and the order of every mapping."""
    cells = itertools.product(range(game.labyrinth.rows), range(game.labyrinth.cols))
    return b"".join(encode_game(game)), game.observe(), [game.ghoulie_at(cell) for cell in cells]


def step_interrupted(game, action, instructions):
    """Whether the interrupt came before the step was through."""
    counter = itertools.count()

    def trace(frame, event, _):
        frame.f_trace_opcodes = True
        if event == "opcode" and next(counter) == instructions:
            raise KeyboardInterrupt
        return trace

    before = sys.gettrace()
    sys._getframe().f_trace_opcodes = True  # Python 3.12 looks for this as tracing begins.
    sys.settrace(trace)
    try:
        game.step(action)
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(before)
    return False


def assert_every_interrupt_is_undone(game, actions, stride=3):
    """Plays the actions. A step that brings a new kind of event is first broken off all along.

    Returns the names of those kinds.
    """
    seen = set()
    for action in actions:
        unbroken = game.copy()
        kinds = {getattr(e, "name", type(e).__name__) for e in unbroken.step(action)}
        before, after = everything(game), everything(unbroken)
        if kinds <= seen and seen:
            game.step(action)
        else:
            for instructions in itertools.count(0, stride):
                interrupted = step_interrupted(game, action, instructions)
                if not interrupted or game.steps == unbroken.steps:
                    break
                assert everything(game) == before, instructions
            assert instructions > 50
        assert everything(game) == after
        seen |= kinds
    return seen

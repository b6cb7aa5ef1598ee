"""Ways to touch memory that Python has no words for.

A desk is an array through which two threads talk: a word for its state, and room for a job.
"""

import hashlib
from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types

DESK_WORDS = 256
_JOB = 16  # The word where the job begins: well clear of the state, which a helper is watching.

_intrinsic = cast(Callable[[Callable[..., Any]], Callable[..., Any]], extending.intrinsic)


@_intrinsic
def look_again(typing_context: Any, desk: Any) -> Any:
    """Read the state, which another thread may have changed."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load_atomic(_address(context, builder, desk, arguments[0]), "acquire", 8)

    return types.int64(desk), generate


@_intrinsic
def swap(typing_context: Any, desk: Any, old: Any, new: Any) -> Any:
    """Make the state `new` if it is `old`, in one indivisible act. Returns whether it was."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        state = _address(context, builder, desk, arguments[0])
        return builder.extract_value(builder.cmpxchg(state, *arguments[1:], "seq_cst"), 1)

    return types.boolean(desk, types.int64, types.int64), generate


@_intrinsic
def kind_of(typing_context: Any, work: Any, job: Any) -> Any:
    """A large number that stands for the function and the job's types."""
    name = f"{work.dispatcher.py_func.__qualname__} {job}".encode()
    kind = int(f"1{hashlib.sha256(name).hexdigest()[:15]}", 16)
    return types.int64(work, job), lambda context, *_: context.get_constant(types.int64, kind)


@_intrinsic
def write(typing_context: Any, desk: Any, job: Any) -> Any:
    """Lay a job on the desk. Of its arrays, only their addresses and shapes are copied."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        builder.store(arguments[1], _job_address(context, builder, desk, arguments), align=8)
        return context.get_dummy_value()

    return types.void(desk, job), generate


@_intrinsic
def read(typing_context: Any, desk: Any, sample: Any) -> Any:
    """The job on the desk, which must be of the sample's types."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load(_job_address(context, builder, desk, arguments), align=8)

    return sample(desk, sample), generate


@_intrinsic
def prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    """Have the processor start fetching `array[index]`. It is a hint, and harmless anywhere."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        item = builder.gep(_address(context, builder, array, arguments[0]), [arguments[1]])
        kind = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
        hint = builder.module.declare_intrinsic("llvm.prefetch", fnty=kind)
        # To read; keep near; data.
        builder.call(hint, [builder.bitcast(item, pointer), number(0), number(3), number(1)])
        return context.get_dummy_value()

    return types.void(array, index), generate


def _address(context: Any, builder: Any, array_type: Any, array: Any) -> Any:
    return context.make_array(array_type)(context, builder, array).data


def _job_address(context: Any, builder: Any, desk_type: Any, arguments: Any) -> Any:
    desk, job = arguments
    if context.get_abi_sizeof(job.type) > 8 * (DESK_WORDS - _JOB):
        raise TypeError("a job with so many arguments does not fit on a desk")
    room = builder.gep(_address(context, builder, desk_type, desk), [ir.IntType(64)(_JOB)])
    return builder.bitcast(room, job.type.as_pointer())

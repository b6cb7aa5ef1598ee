"""A hint to the processor that numba has no word for."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types

_intrinsic = cast(Callable[[Callable[..., Any]], Callable[..., Any]], extending.intrinsic)


@_intrinsic
def prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    """Have the processor start fetching `array[index]`. It is a hint, and harmless anywhere."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        first = context.make_array(array)(context, builder, arguments[0]).data
        item = builder.gep(first, [arguments[1]])
        kind = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
        hint = builder.module.declare_intrinsic("llvm.prefetch", fnty=kind)
        # To read; keep near; data.
        builder.call(hint, [builder.bitcast(item, pointer), number(0), number(3), number(1)])
        return context.get_dummy_value()

    return types.void(array, index), generate

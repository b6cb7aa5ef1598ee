"""Two ways to touch `array[index]` that Python has no words for."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types

_intrinsic = cast(Callable[[Callable[..., Any]], Callable[..., Any]], extending.intrinsic)


@_intrinsic
def look_again(typing_context: Any, array: Any, index: Any) -> Any:
    """Read a 64-bit number that another thread may have changed."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.load_atomic(_address(context, builder, array, arguments), "acquire", 8)

    return types.int64(array, index), generate


@_intrinsic
def prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    """Have the processor start fetching it. This is a hint, and harmless at any address."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        address = builder.bitcast(_address(context, builder, array, arguments), pointer)
        kind = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
        hint = builder.module.declare_intrinsic("llvm.prefetch", fnty=kind)
        builder.call(hint, [address, number(0), number(3), number(1)])  # To read; keep near; data.
        return context.get_dummy_value()

    return types.void(array, index), generate


def _address(context: Any, builder: Any, array: Any, arguments: Any) -> Any:
    data = context.make_array(array)(context, builder, arguments[0]).data
    return builder.gep(data, [arguments[1]])

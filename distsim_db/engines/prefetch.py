"""The prefetch instruction, which Numba lacks. It reads nothing, so any place is safe."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic


def _prefetch(typing_context: Any, array: Any, place: Any) -> tuple[Any, Any]:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        pointer, number = ir.IntType(8).as_pointer(), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [pointer, number, number, number])
        address = builder.bitcast(builder.gep(data, [arguments[1]]), pointer)
        # For reading, into every cache, as data.
        options = number(0), number(3), number(1)
        builder.call(
            builder.module.declare_intrinsic("llvm.prefetch.p0", (), kind), [address, *options]
        )

    return types.void(array, types.uint64), generate


prefetch = intrinsic(_prefetch)

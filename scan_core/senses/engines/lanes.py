"""Sixteen float32 numbers as one value inside a kernel, so that sixteen chains advance in step.

LLVM maps each operation to the vector instructions that the processor has. All of them are exact IEEE
operations, so the result does not depend on which those are. Offsets count vectors from the start of a
C-contiguous float32 array, and are not checked.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

LANES = 16
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_INTEGERS = ir.VectorType(ir.IntType(32), LANES)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


_lanes = _LanesType()
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _FLOATS))


def _address(context: Any, builder: Any, kind: Any, array: Any, offset: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.gep(builder.bitcast(data, _FLOATS.as_pointer()), [offset])


def _spread(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    """A number in every lane. Lanes pass through."""
    if kind == _lanes:
        return value
    number = context.cast(builder, value, kind, types.float32)
    first = builder.insert_element(_FLOATS(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _INTEGERS(None))


@intrinsic
def load(_: Any, array: Any, offset: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, *values), align=4)

    return _lanes(array, types.int64), emit


@intrinsic
def store(_: Any, array: Any, offset: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        lanes = _spread(context, builder, value, values[2])
        builder.store(lanes, _address(context, builder, array, *values[:2]), align=4)

    return types.void(array, types.int64, value), emit


@intrinsic
def uniform(_: Any, state: Any) -> Any:
    """Numbers in [0, 1) from one xorshift generator a lane. `state` holds sixteen uint32, none of them 0."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = builder.bitcast(
            _address(context, builder, state, values[0], ir.IntType(64)(0)), _INTEGERS.as_pointer()
        )
        bits = builder.load(address, align=4)
        for shift, by in ((builder.shl, 13), (builder.lshr, 17), (builder.shl, 5)):
            bits = builder.xor(bits, shift(bits, _INTEGERS([by] * LANES)))
        builder.store(bits, address, align=4)
        top = builder.sitofp(builder.lshr(bits, _INTEGERS([8] * LANES)), _FLOATS)
        return builder.fmul(top, _FLOATS([2.0**-24] * LANES))

    return _lanes(state), emit


@intrinsic
def differ(_: Any, left: Any, right: Any) -> Any:
    """Whether any lane differs."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        mask = builder.bitcast(builder.fcmp_ordered("!=", *values), ir.IntType(LANES))
        return builder.icmp_unsigned("!=", mask, ir.IntType(LANES)(0))

    return types.boolean(_lanes, _lanes), emit


def _lanewise(combine: Callable[[Any, Any, Any], Any]) -> Any:
    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            return combine(
                builder, _spread(context, builder, left, values[0]), _spread(context, builder, right, values[1])
            )

        return _lanes(left, right), emit

    return apply


def _overload(operation: Any, instruction: str) -> None:
    apply = _lanewise(lambda builder, left, right: getattr(builder, instruction)(left, right))

    @overload(operation, inline="always")
    def implement(left: Any, right: Any) -> Any:
        def implementation(left: Any, right: Any) -> Any:
            return apply(left, right)

        return implementation if _lanes in (left, right) else None


for _operation, _instruction in (
    (operator.add, "fadd"),
    (operator.sub, "fsub"),
    (operator.mul, "fmul"),
    (operator.truediv, "fdiv"),
):
    _overload(_operation, _instruction)

# Comparisons give 1 where they hold and 0 elsewhere.
equal = _lanewise(lambda builder, left, right: builder.uitofp(builder.fcmp_ordered("==", left, right), _FLOATS))
less = _lanewise(lambda builder, left, right: builder.uitofp(builder.fcmp_ordered("<", left, right), _FLOATS))
larger = _lanewise(lambda builder, left, right: builder.select(builder.fcmp_ordered(">", left, right), left, right))
smaller = _lanewise(lambda builder, left, right: builder.select(builder.fcmp_ordered("<", left, right), left, right))

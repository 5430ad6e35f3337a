"""Sixteen float32 numbers as one value inside a kernel, so that sixteen chains advance in step.

LLVM maps each operation to the vector instructions that the processor has. All of them are exact IEEE
operations, so the result does not depend on which those are. Offsets count vectors from the start of a
C-contiguous float32 array, and are not checked.

Lanes cannot branch apart. So a comparison gives 1 or 0 in each lane, and a kernel multiplies by that in place of an
`if`. `tests/core/test_lanes.py` checks each operation against NumPy.

Each `@intrinsic` runs while a kernel is compiled. It is given the types of the arguments, and returns the signature
and a function that emits the instructions.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

LANES = 16
Lanes = Any  # for annotations: such a value exists only inside a kernel

_RANDOM_BITS = 24  # of a uniform number, which is all that a float32 holds
_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_INTEGERS = ir.VectorType(ir.IntType(32), LANES)


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


_lanes = _LanesType()
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _FLOATS))


def _address(context: Any, builder: Any, kind: Any, array: Any, offset: Any) -> Any:
    """A pointer to the vector at an offset of an array."""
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
    """The vector at an offset of an array."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, *values), align=4)

    return _lanes(array, types.int64), emit


@intrinsic
def store(_: Any, array: Any, offset: Any, value: Any) -> Any:
    """Write lanes, or one number for all of them, at an offset of an array."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        target, position, lanes_or_number = values
        lanes = _spread(context, builder, value, lanes_or_number)
        builder.store(lanes, _address(context, builder, array, target, position), align=4)

    return types.void(array, types.int64, value), emit


@intrinsic
def uniform(_: Any, state: Any) -> Any:
    """Numbers in [0, 1) from one xorshift generator a lane. `state` holds sixteen uint32, none of them 0.

    With NumPy's `Generator` called in the kernel instead, the chains took 1.4 times as long on 4 clusters and 1.2 times
    on 16. Drawing each sweep's numbers beforehand took 1.3 and 1.2 times. It would also change every seed's model.
    """

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        start = _address(context, builder, state, values[0], ir.IntType(64)(0))
        address = builder.bitcast(start, _INTEGERS.as_pointer())
        bits = builder.load(address, align=4)
        bits = builder.xor(bits, builder.shl(bits, _INTEGERS([13] * LANES)))
        bits = builder.xor(bits, builder.lshr(bits, _INTEGERS([17] * LANES)))
        bits = builder.xor(bits, builder.shl(bits, _INTEGERS([5] * LANES)))
        builder.store(bits, address, align=4)
        top_bits = builder.lshr(bits, _INTEGERS([32 - _RANDOM_BITS] * LANES))
        return builder.fmul(builder.sitofp(top_bits, _FLOATS), _FLOATS([2.0**-_RANDOM_BITS] * LANES))

    return _lanes(state), emit


@intrinsic
def differ(_: Any, left: Any, right: Any) -> Any:
    """Whether any lane differs."""

    def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        mask = builder.bitcast(builder.fcmp_ordered("!=", *values), ir.IntType(LANES))
        return builder.icmp_unsigned("!=", mask, ir.IntType(LANES)(0))

    return types.boolean(_lanes, _lanes), emit


def _lanewise(combine: Callable[[Any, Any, Any], Any]) -> Any:
    """An operation of two arguments, each lanes or a number. `combine(builder, left, right)` emits it."""

    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            left_lanes = _spread(context, builder, left, values[0])
            right_lanes = _spread(context, builder, right, values[1])
            return combine(builder, left_lanes, right_lanes)

        return _lanes(left, right), emit

    return apply


def _overload(operation: Any, instruction: str) -> None:
    """Make a Python operator mean an LLVM instruction wherever one of its operands is lanes."""
    apply = _lanewise(lambda builder, left, right: getattr(builder, instruction)(left, right))

    @overload(operation, inline="always")
    def implement(left: Any, right: Any) -> Any:
        def implementation(left: Any, right: Any) -> Any:
            return apply(left, right)

        return implementation if _lanes in (left, right) else None


_overload(operator.add, "fadd")
_overload(operator.sub, "fsub")
_overload(operator.mul, "fmul")
_overload(operator.truediv, "fdiv")

# Comparisons give 1 where they hold and 0 elsewhere.
equal = _lanewise(lambda builder, left, right: builder.uitofp(builder.fcmp_ordered("==", left, right), _FLOATS))
less = _lanewise(lambda builder, left, right: builder.uitofp(builder.fcmp_ordered("<", left, right), _FLOATS))
larger = _lanewise(lambda builder, left, right: builder.select(builder.fcmp_ordered(">", left, right), left, right))
smaller = _lanewise(lambda builder, left, right: builder.select(builder.fcmp_ordered("<", left, right), left, right))

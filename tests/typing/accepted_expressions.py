"""Expressions that the checkers must accept, with the types that they must find."""

import math
from typing import Any, TypeVar, assert_type

import numpy as np

import onnxtyped as ot
from onnxtyped import expr
from onnxtyped.expr import (
    AnyVar,
    SequenceVar,
    Var,
    bool_,
    float16,
    float32,
    float64,
    int8,
    int32,
    int64,
    uint8,
    uint16,
    v11,
)
from onnxtyped.expr import v21 as op

F = TypeVar("F", bound=expr.Floating)

x = expr.input("x", np.float32, ("batch", 4))
ids = expr.input("ids", expr.int64, ["batch"])
flag = expr.input("flag", np.bool_, ())
image = expr.input("image", np.float32, (1, 3, 8, 8))


def swish(x: Var[F]) -> Var[F]:
    return x * op.Sigmoid(1.5 * x) + 1


def leaves() -> None:
    assert_type(x, Var[float32])
    assert_type(ids, Var[int64])
    assert_type(flag, Var[bool_])
    assert_type(expr.input("a", np.float64, ()), Var[float64])
    assert_type(expr.input("a", np.uint16, ()), Var[uint16])
    assert_type(expr.input("a", np.uint8, ()), Var[uint8])
    assert_type(expr.input("a", ot.DataType.FLOAT, ()), Var[Any])
    assert_type(expr.const(np.eye(4, dtype=np.float16)), Var[float16])
    assert_type(expr.const(np.array([1, 2], dtype=np.int32)), Var[int32])
    assert_type(expr.const(np.array([0.5], np.float32).reshape(1, 1)), Var[float32])
    assert_type(expr.const(np.float32(1)), Var[float32])
    assert_type(expr.const(1), Var[int64])
    assert_type(expr.const([0.5, 2]), Var[float32])
    assert_type(expr.const([[1, 2]], np.int8), Var[int8])
    model = expr.model({"y": x + 1})
    assert_type(expr.value(model, "y", np.float32), Var[float32])
    assert_type(expr.call(model, {"x": x})["y"], AnyVar)
    value = model.outputs[0]
    assert_type(expr.value(value, np.float32), Var[float32])
    assert_type(expr.value(value, dtype=float32), Var[float32])
    assert_type(unknown := expr.value(value), AnyVar)
    assert_type(x + value, Var[float32])
    assert_type(value * x, Var[float32])
    assert_type(op.Concat(x, unknown, value, axis=0), Var[float32])
    assert_type(op.Concat(unknown, x, axis=0), AnyVar)
    assert_type(op.Cast(unknown, to=np.int64), Var[int64])
    assert_type(op.Cast(value, to=np.int64), Var[int64])
    assert_type(op.CastLike(unknown, x), Var[float32])
    assert_type(op.CastLike(x, unknown), AnyVar)
    assert_type(op.Shape(unknown), Var[int64])
    assert_type(op.Shape(value), Var[int64])
    assert_type(op.Reshape(unknown, [-1]), AnyVar)
    assert_type(op.Transpose(value), AnyVar)
    assert_type(op.Identity(value), AnyVar)
    assert_type(op.Where(x > 0, unknown, value), AnyVar)
    assert_type(op.Split(unknown, axis=0, num_outputs=2), tuple[AnyVar, AnyVar])
    assert_type(expr.call(model, {"x": x})["y"].expect(np.float32), Var[float32])


def operators() -> None:
    assert_type(swish(x), Var[float32])
    assert_type(1.0 - x / math.sqrt(2), Var[float32])
    assert_type((x - [0.1, 0.2, 0.3, 0.4]) ** 2, Var[float32])
    assert_type(-ids // 2 % 3, Var[int64])
    assert_type((x > 0) & ~(x == 1.0), Var[bool_])
    assert_type(x[0, 1:, None], Var[float32])
    assert_type(x[..., ::-1][ids], Var[float32])


def functions() -> None:
    assert_type(op.Sub(1.0, x), Var[float32])
    assert_type(op.Where(x > 0, 0.0, x), Var[float32])
    assert_type(op.Range(0, op.Shape(x)[0], 1), Var[int64])
    assert_type(op.Where(x > 0, 1.0, 0), Var[float32])
    assert_type(op.Range(0, 5, 1), Var[int64])
    assert_type(op.DequantizeLinear(op.Cast(x, np.int8), 0.5), Var[float32])
    assert_type(op.Max(x, 0.0, x), Var[float32])
    assert_type(op.Concat(*[x, x], axis=0), Var[float32])
    assert_type(op.Clip(x, max=6.0), Var[float32])
    assert_type(op.Pow(x, 2), Var[float32])
    assert_type(op.Reshape(x, [op.Shape(x)[0], 2, 2]), Var[float32])
    assert_type(op.Slice(x, [0], op.Shape(x)[:1]), Var[float32])
    assert_type(op.ReduceMean(x, axes=[1], keepdims=0), Var[float32])
    assert_type(v11.ReduceMean(x, [1], keepdims=0), Var[float32])
    assert_type(op.Cast(x, to=expr.bfloat16), Var[expr.bfloat16])
    assert_type(op.ConstantOfShape([2], value=1), Var[int64])
    assert_type(op.RandomUniformLike(x), Var[float32])
    assert_type(op.QuantizeLinear(x, 0.5), Var[uint8])
    assert_type(op.QuantizeLinear(x, 0.5, expr.const(np.int8(0))), Var[int8])
    assert_type(op.DequantizeLinear(op.QuantizeLinear(x, 0.5), expr.const(0.5)), Var[float32])
    assert_type(expr.ml.Scaler(ids, scale=[2.0], offset=[0.0]), Var[float32])


def several_outputs() -> None:
    pooled = op.MaxPool(image, kernel_shape=[2, 2])
    values, where = pooled
    assert_type(values, Var[float32])
    assert_type(where, Var[int64])
    assert_type(op.Relu(pooled), Var[float32])
    assert_type(pooled * 2 + pooled, Var[float32])
    assert_type(op.Split(x, [1, 3], axis=1), tuple[Var[float32], ...])


def containers() -> None:
    pieces = op.SplitToSequence(x)
    assert_type(pieces, SequenceVar[float32])
    assert_type(op.SequenceEmpty(dtype=np.int64), SequenceVar[int64])
    assert_type(op.SequenceMap(pieces, body=lambda row: row > 0), SequenceVar[bool_])
    assert_type(op.ConcatFromSequence(pieces, axis=0), Var[float32])
    assert_type(op.OptionalGetElement(op.Optional(pieces))[0], Var[float32])


def control() -> None:
    assert_type(op.If(flag, lambda: x + 1, lambda: x), Var[float32])
    pair = op.If(flag, then_branch=lambda: (x, ids), else_branch=lambda: (x, -ids))
    assert_type(pair, tuple[Var[float32], Var[int64]])
    assert_type(op.Loop(3, x, lambda i, total: total * 2), Var[float32])
    both = op.Loop(3, (x, ids), lambda i, state: (state[0] * 2, state[1] + i))
    assert_type(both, tuple[Var[float32], Var[int64]])
    (last,) = op.Loop(9, True, x, body=lambda i, go, total: (i < 3, total * 2))
    assert_type(last, Var[float32])

    def step(
        i: Var[int64], go: Var[bool_], total: Var[float32]
    ) -> tuple[Var[bool_], Var[float32], Var[int64]]:
        return go, total + 1, i

    assert_type(op.Loop(3, None, x, body=step), tuple[Var[float32], Var[int64]])
    total, sums = op.Scan(
        x[0], x, body=lambda total, row: (total + row, total > 0), num_scan_inputs=1
    )
    assert_type(total, Var[float32])
    assert_type(sums, Var[bool_])

# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TensorScatter."""

from __future__ import annotations

from typing import Literal

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        24,
        (
            Port("past_cache", "past_cache", "single", "T"),
            Port("update", "update", "single", "T"),
            Port("write_indices", "write_indices", "optional", "tensor(int64)"),
        ),
        (Port("present_cache", "present_cache", "single", "T"),),
        {
            "axis": Setting(AttributeType.INT, default=-2),
            "mode": Setting(AttributeType.STRING, choices=("linear", "circular"), default="linear"),
        },
        (2, 3),
        (1, 1),
        {
            "T": "tensor(bfloat16)|tensor(bool)|tensor(complex128)|tensor(complex64)|tensor(double)|tensor(float)|tensor(float16)|tensor(float4e2m1)|tensor(float8e4m3fn)|tensor(float8e4m3fnuz)|tensor(float8e5m2)|tensor(float8e5m2fnuz)|tensor(float8e8m0)|tensor(int16)|tensor(int32)|tensor(int4)|tensor(int64)|tensor(int8)|tensor(string)|tensor(uint16)|tensor(uint32)|tensor(uint4)|tensor(uint64)|tensor(uint8)"
        },
    ),
)


class TensorScatter(Operator, domain="", op_type="TensorScatter"):
    """`TensorScatter(past_cache, update, write_indices?) -> present_cache`, in any opset. Its
    versions: 24.

    https://onnx.ai/onnx/operators/onnx__TensorScatter.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    past_cache: Member[Value] = member()
    """Input 0."""

    update: Member[Value] = member()
    """Input 1."""

    write_indices: Member[Value | None] = member()
    """Optional input 2."""

    present_cache: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -2."""

    mode: Member[Literal["linear", "circular"]] = member()
    """Attribute, by default 'linear'."""


class TensorScatter_24(Operator, domain="", op_type="TensorScatter"):
    """`TensorScatter(past_cache, update, write_indices?) -> present_cache`, version 24.

    https://onnx.ai/onnx/operators/onnx__TensorScatter.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (24,)

    past_cache: Member[Value] = member()
    """Input 0."""

    update: Member[Value] = member()
    """Input 1."""

    write_indices: Member[Value | None] = member()
    """Optional input 2."""

    present_cache: Member[Value] = member()
    """Output 0."""

    axis: Member[int] = member()
    """Attribute, by default -2."""

    mode: Member[Literal["linear", "circular"]] = member()
    """Attribute, by default 'linear'."""

    @classmethod
    def make(
        cls,
        past_cache: str | Value,
        update: str | Value,
        write_indices: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        axis: int | None = None,
        mode: Literal["linear", "circular"] | None = None,
    ) -> NodeProto:
        """A checked node `TensorScatter(past_cache, update, write_indices?) -> present_cache`.
        Raises `OperatorError`.
        """
        return make_node(
            cls, [past_cache, update, write_indices], outputs, name, {"axis": axis, "mode": mode}
        )

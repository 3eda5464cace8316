# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Clip."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Clip")


class Clip(Operator, domain="", op_type="Clip"):
    """`Clip(input, min?, max?) -> output`, in any opset. Its versions: 1, 6, 11, 12, 13.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    input: Member[Value] = member()
    """Input 0."""

    min: Member[Value | float | None] = member()
    """From opset 1: optional attribute. From opset 6: attribute, by default
    -3.4028234663852886e+38. From opset 11: optional input 1.
    """

    max: Member[Value | float | None] = member()
    """From opset 1: optional attribute. From opset 6: attribute, by default
    3.4028234663852886e+38. From opset 11: optional input 2.
    """

    output: Member[Value] = member()
    """Output 0."""

    consumed_inputs: Member[tuple[int, ...] | None] = member()
    """From opset 1: optional attribute. From opset 6: absent (None)."""


class Clip_1(Operator, domain="", op_type="Clip"):
    """`Clip(input) -> output`, version 1.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    consumed_inputs: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    max: Member[float | None] = member()
    """Optional attribute."""

    min: Member[float | None] = member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        max: float | None = None,
        min: float | None = None,
    ) -> NodeProto:
        """A checked node `Clip(input) -> output`. Raises `OperatorError`."""
        return make_node(
            cls,
            [input],
            outputs,
            name,
            {"consumed_inputs": consumed_inputs, "max": max, "min": min},
        )


class Clip_6(Operator, domain="", op_type="Clip"):
    """`Clip(input) -> output`, version 6.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6,)
    _made_for = 6

    input: Member[Value] = member()
    """Input 0."""

    output: Member[Value] = member()
    """Output 0."""

    max: Member[float] = member()
    """Attribute, by default 3.4028234663852886e+38."""

    min: Member[float] = member()
    """Attribute, by default -3.4028234663852886e+38."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        *,
        outputs: Names,
        name: str = "",
        max: float | None = None,
        min: float | None = None,
    ) -> NodeProto:
        """A checked node `Clip(input) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input], outputs, name, {"max": max, "min": min})


class Clip_11(Operator, domain="", op_type="Clip"):
    """`Clip(input, min?, max?) -> output`, version 11 or 12 or 13.

    https://onnx.ai/onnx/operators/onnx__Clip.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11, 12, 13)
    _made_for = 13

    input: Member[Value] = member()
    """Input 0."""

    min: Member[Value | None] = member()
    """Optional input 1."""

    max: Member[Value | None] = member()
    """Optional input 2."""

    output: Member[Value] = member()
    """Output 0."""

    @classmethod
    def make(
        cls,
        input: str | Value,
        min: str | Value | None = None,
        max: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Clip(input, min?, max?) -> output`. Raises `OperatorError`."""
        return make_node(cls, [input, min, max], outputs, name, {})

# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Constant."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    SparseTensor,
    Tensor,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Constant")


class Constant(Operator, domain="", op_type="Constant"):
    """`Constant() -> output`, in any opset. Its versions: 1, 9, 11, 12, 13, 19, 21, 23, 24,
    25.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    output: Member[Value] = port_member()
    """Output 0."""

    sparse_value: AttributeMember[SparseTensor | None] = attribute_member()
    """From opset 1: absent (None). From opset 11: optional attribute."""

    value: AttributeMember[Tensor | None] = attribute_member()
    """From opset 1: required attribute. From opset 11: optional attribute."""

    value_float: AttributeMember[float | None] = attribute_member()
    """From opset 1: absent (None). From opset 12: optional attribute."""

    value_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """From opset 1: absent (None). From opset 12: optional attribute."""

    value_int: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 12: optional attribute."""

    value_ints: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: absent (None). From opset 12: optional attribute."""

    value_string: AttributeMember[str | None] = attribute_member()
    """From opset 1: absent (None). From opset 12: optional attribute."""

    value_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """From opset 1: absent (None). From opset 12: optional attribute."""


class Constant_1(Operator, domain="", op_type="Constant"):
    """`Constant() -> output`, version 1 or 9.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1, 9)
    _made_for = 9

    output: Member[Value] = port_member()
    """Output 0."""

    value: AttributeMember[Tensor] = attribute_member()
    """Required attribute."""

    @classmethod
    def make(cls, *, outputs: Names, name: str = "", value: Tensor) -> NodeProto:
        """A checked node `Constant() -> output`. Raises `OperatorError`."""
        return make_node(cls, [], outputs, name, {"value": value})


class Constant_11(Operator, domain="", op_type="Constant"):
    """`Constant() -> output`, version 11.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (11,)
    _made_for = 11

    output: Member[Value] = port_member()
    """Output 0."""

    sparse_value: AttributeMember[SparseTensor | None] = attribute_member()
    """Optional attribute."""

    value: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        *,
        outputs: Names,
        name: str = "",
        sparse_value: SparseTensor | None = None,
        value: Tensor | None = None,
    ) -> NodeProto:
        """A checked node `Constant() -> output`. Raises `OperatorError`."""
        return make_node(cls, [], outputs, name, {"sparse_value": sparse_value, "value": value})


class Constant_12(Operator, domain="", op_type="Constant"):
    """`Constant() -> output`, version 12 or 13 or 19 or 21 or 23 or 24 or 25.

    https://onnx.ai/onnx/operators/onnx__Constant.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 13, 19, 21, 23, 24, 25)
    _made_for = 25

    output: Member[Value] = port_member()
    """Output 0."""

    sparse_value: AttributeMember[SparseTensor | None] = attribute_member()
    """Optional attribute."""

    value: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    value_float: AttributeMember[float | None] = attribute_member()
    """Optional attribute."""

    value_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    value_int: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    value_ints: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    value_string: AttributeMember[str | None] = attribute_member()
    """Optional attribute."""

    value_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        *,
        outputs: Names,
        name: str = "",
        sparse_value: SparseTensor | None = None,
        value: Tensor | None = None,
        value_float: float | None = None,
        value_floats: Sequence[float] | None = None,
        value_int: int | None = None,
        value_ints: Sequence[int] | None = None,
        value_string: str | None = None,
        value_strings: Names | None = None,
    ) -> NodeProto:
        """A checked node `Constant() -> output`. Raises `OperatorError`."""
        return make_node(
            cls,
            [],
            outputs,
            name,
            {
                "sparse_value": sparse_value,
                "value": value,
                "value_float": value_float,
                "value_floats": value_floats,
                "value_int": value_int,
                "value_ints": value_ints,
                "value_string": value_string,
                "value_strings": value_strings,
            },
        )

# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator LabelEncoder."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Tensor,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("ai.onnx.ml", "LabelEncoder")


class LabelEncoder(Operator, domain="ai.onnx.ml", op_type="LabelEncoder"):
    """`LabelEncoder(X) -> Y`, in any opset. Its versions: 1, 2, 4.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    default_float: AttributeMember[float | None] = attribute_member()
    """From opset 1: absent (None). From opset 2: attribute, by default -0.0."""

    default_int64: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    default_string: AttributeMember[str] = attribute_member()
    """Attribute, by default '_Unused'."""

    default_tensor: AttributeMember[Tensor | None] = attribute_member()
    """From opset 1: absent (None). From opset 4: optional attribute."""

    keys_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """From opset 1: absent (None). From opset 2: optional attribute."""

    keys_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: absent (None). From opset 2: optional attribute."""

    keys_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """From opset 1: absent (None). From opset 2: optional attribute."""

    keys_tensor: AttributeMember[Tensor | None] = attribute_member()
    """From opset 1: absent (None). From opset 4: optional attribute."""

    values_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """From opset 1: absent (None). From opset 2: optional attribute."""

    values_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: absent (None). From opset 2: optional attribute."""

    values_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """From opset 1: absent (None). From opset 2: optional attribute."""

    values_tensor: AttributeMember[Tensor | None] = attribute_member()
    """From opset 1: absent (None). From opset 4: optional attribute."""

    classes_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """From opset 1: optional attribute. From opset 2: absent (None)."""


class LabelEncoder_1(Operator, domain="ai.onnx.ml", op_type="LabelEncoder"):
    """`LabelEncoder(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    classes_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    default_int64: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    default_string: AttributeMember[str] = attribute_member()
    """Attribute, by default '_Unused'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        classes_strings: Names | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
    ) -> NodeProto:
        """A checked node `LabelEncoder(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "classes_strings": classes_strings,
                "default_int64": default_int64,
                "default_string": default_string,
            },
        )


class LabelEncoder_2(Operator, domain="ai.onnx.ml", op_type="LabelEncoder"):
    """`LabelEncoder(X) -> Y`, version 2.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (2,)
    _made_for = 2

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    default_float: AttributeMember[float] = attribute_member()
    """Attribute, by default -0.0."""

    default_int64: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    default_string: AttributeMember[str] = attribute_member()
    """Attribute, by default '_Unused'."""

    keys_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    keys_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    keys_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    values_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    values_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    values_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        default_float: float | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
        keys_floats: Sequence[float] | None = None,
        keys_int64s: Sequence[int] | None = None,
        keys_strings: Names | None = None,
        values_floats: Sequence[float] | None = None,
        values_int64s: Sequence[int] | None = None,
        values_strings: Names | None = None,
    ) -> NodeProto:
        """A checked node `LabelEncoder(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "default_float": default_float,
                "default_int64": default_int64,
                "default_string": default_string,
                "keys_floats": keys_floats,
                "keys_int64s": keys_int64s,
                "keys_strings": keys_strings,
                "values_floats": values_floats,
                "values_int64s": values_int64s,
                "values_strings": values_strings,
            },
        )


class LabelEncoder_4(Operator, domain="ai.onnx.ml", op_type="LabelEncoder"):
    """`LabelEncoder(X) -> Y`, version 4.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (4,)
    _made_for = 4

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    default_float: AttributeMember[float] = attribute_member()
    """Attribute, by default -0.0."""

    default_int64: AttributeMember[int] = attribute_member()
    """Attribute, by default -1."""

    default_string: AttributeMember[str] = attribute_member()
    """Attribute, by default '_Unused'."""

    default_tensor: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    keys_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    keys_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    keys_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    keys_tensor: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    values_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """Optional attribute."""

    values_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    values_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """Optional attribute."""

    values_tensor: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        default_float: float | None = None,
        default_int64: int | None = None,
        default_string: str | None = None,
        default_tensor: Tensor | None = None,
        keys_floats: Sequence[float] | None = None,
        keys_int64s: Sequence[int] | None = None,
        keys_strings: Names | None = None,
        keys_tensor: Tensor | None = None,
        values_floats: Sequence[float] | None = None,
        values_int64s: Sequence[int] | None = None,
        values_strings: Names | None = None,
        values_tensor: Tensor | None = None,
    ) -> NodeProto:
        """A checked node `LabelEncoder(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "default_float": default_float,
                "default_int64": default_int64,
                "default_string": default_string,
                "default_tensor": default_tensor,
                "keys_floats": keys_floats,
                "keys_int64s": keys_int64s,
                "keys_strings": keys_strings,
                "keys_tensor": keys_tensor,
                "values_floats": values_floats,
                "values_int64s": values_int64s,
                "values_strings": values_strings,
                "values_tensor": values_tensor,
            },
        )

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
    """Looks every element up in a table of keys and values, like `dict.get`.

    `LabelEncoder(X) -> Y`, in any opset. Its versions: 1, 2, 4.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    default_float: AttributeMember[float | None] = attribute_member()
    default_int64: AttributeMember[int] = attribute_member()
    default_string: AttributeMember[str] = attribute_member()
    default_tensor: AttributeMember[Tensor | None] = attribute_member()
    keys_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    keys_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    keys_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    keys_tensor: AttributeMember[Tensor | None] = attribute_member()
    values_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    values_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    values_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    values_tensor: AttributeMember[Tensor | None] = attribute_member()
    classes_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()


class LabelEncoder_1(Operator, domain="ai.onnx.ml", op_type="LabelEncoder"):
    """Translates labels into their positions in a list, or positions into labels.

    `LabelEncoder(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    classes_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    default_int64: AttributeMember[int] = attribute_member()
    default_string: AttributeMember[str] = attribute_member()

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
        """A checked node `LabelEncoder(X) -> Y`. Raises `OperatorError`.

        Translates labels into their positions in a list, or positions into labels.

        Args:
            X: What to look up.
            classes_strings: The labels, numbered from 0.
            default_int64: The integer given for anything not listed.
            default_string: The string given for anything not listed.
        """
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
    """Looks every element up in a table of keys and values, like `dict.get`.

    `LabelEncoder(X) -> Y`, version 2.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    __slots__ = ()
    _made_for = 2
    _versions = (2,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    default_float: AttributeMember[float] = attribute_member()
    default_int64: AttributeMember[int] = attribute_member()
    default_string: AttributeMember[str] = attribute_member()
    keys_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    keys_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    keys_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    values_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    values_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    values_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()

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
        """A checked node `LabelEncoder(X) -> Y`. Raises `OperatorError`.

        Looks every element up in a table of keys and values, like `dict.get`.

        Args:
            X: What to look up.
            default_float: The float given for anything not listed.
            default_int64: The integer given for anything not listed.
            default_string: The string given for anything not listed.
            keys_floats: The table's keys, if floats.
            keys_int64s: The table's keys, if integers.
            keys_strings: The table's keys, if strings.
            values_floats: What each key becomes, if floats.
            values_int64s: What each key becomes, if integers.
            values_strings: What each key becomes, if strings.
        """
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
    """Looks every element up in a table of keys and values, like `dict.get`.

    `LabelEncoder(X) -> Y`, version 4.

    https://onnx.ai/onnx/operators/onnx_aionnxml_LabelEncoder.html
    """

    __slots__ = ()
    _made_for = 4
    _versions = (4,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    Y: Member[Value] = port_member()
    default_float: AttributeMember[float] = attribute_member()
    default_int64: AttributeMember[int] = attribute_member()
    default_string: AttributeMember[str] = attribute_member()
    default_tensor: AttributeMember[Tensor | None] = attribute_member()
    keys_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    keys_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    keys_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    keys_tensor: AttributeMember[Tensor | None] = attribute_member()
    values_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    values_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    values_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    values_tensor: AttributeMember[Tensor | None] = attribute_member()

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
        """A checked node `LabelEncoder(X) -> Y`. Raises `OperatorError`.

        Looks every element up in a table of keys and values, like `dict.get`.

        Args:
            X: What to look up.
            default_float: The float given for anything not listed.
            default_int64: The integer given for anything not listed.
            default_string: The string given for anything not listed.
            default_tensor: One element, given for anything not listed.
            keys_floats: The table's keys, if floats.
            keys_int64s: The table's keys, if integers.
            keys_strings: The table's keys, if strings.
            keys_tensor: The table's keys, as a vector of any allowed type.
            values_floats: What each key becomes, if floats.
            values_int64s: What each key becomes, if integers.
            values_strings: What each key becomes, if strings.
            values_tensor: What each key becomes, as a vector of any allowed type.
        """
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

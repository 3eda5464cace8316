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
    """What to look up.

    Input 0. Type `T1`: int64, string. From opset 2 also float. From opset 4 also double,
    int16, int32.
    """

    Y: Member[Value] = port_member()
    """What was found, laid out like `X`.

    Output 0. Type `T2`: int64, string. From opset 2 also float. From opset 4 also double,
    int16, int32.
    """

    default_float: AttributeMember[float | None] = attribute_member()
    """The float given for anything not listed.

    From opset 1: absent (None). From opset 2: attribute, by default -0.0.
    """

    default_int64: AttributeMember[int] = attribute_member()
    """The integer given for anything not listed.

    Attribute, by default -1.
    """

    default_string: AttributeMember[str] = attribute_member()
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """

    default_tensor: AttributeMember[Tensor | None] = attribute_member()
    """One element, given for anything not listed.

    From opset 1: absent (None). From opset 4: optional attribute.
    """

    keys_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The table's keys, if floats.

    From opset 1: absent (None). From opset 2: optional attribute.
    """

    keys_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The table's keys, if integers.

    From opset 1: absent (None). From opset 2: optional attribute.
    """

    keys_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The table's keys, if strings.

    From opset 1: absent (None). From opset 2: optional attribute.
    """

    keys_tensor: AttributeMember[Tensor | None] = attribute_member()
    """The table's keys, as a vector of any allowed type.

    From opset 1: absent (None). From opset 4: optional attribute.
    """

    values_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """What each key becomes, if floats.

    From opset 1: absent (None). From opset 2: optional attribute.
    """

    values_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """What each key becomes, if integers.

    From opset 1: absent (None). From opset 2: optional attribute.
    """

    values_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """What each key becomes, if strings.

    From opset 1: absent (None). From opset 2: optional attribute.
    """

    values_tensor: AttributeMember[Tensor | None] = attribute_member()
    """What each key becomes, as a vector of any allowed type.

    From opset 1: absent (None). From opset 4: optional attribute.
    """

    classes_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The labels, numbered from 0.

    From opset 1: optional attribute. From opset 2: absent (None).
    """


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
    """What to look up.

    Input 0. Type `T1`: int64, string.
    """

    Y: Member[Value] = port_member()
    """What was found, laid out like `X`.

    Output 0. Type `T2`: int64, string.
    """

    classes_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The labels, numbered from 0.

    Optional attribute.
    """

    default_int64: AttributeMember[int] = attribute_member()
    """The integer given for anything not listed.

    Attribute, by default -1.
    """

    default_string: AttributeMember[str] = attribute_member()
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """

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
    """What to look up.

    Input 0. Type `T1`: float, int64, string.
    """

    Y: Member[Value] = port_member()
    """What was found, laid out like `X`.

    Output 0. Type `T2`: float, int64, string.
    """

    default_float: AttributeMember[float] = attribute_member()
    """The float given for anything not listed.

    Attribute, by default -0.0.
    """

    default_int64: AttributeMember[int] = attribute_member()
    """The integer given for anything not listed.

    Attribute, by default -1.
    """

    default_string: AttributeMember[str] = attribute_member()
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """

    keys_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The table's keys, if floats.

    Optional attribute.
    """

    keys_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The table's keys, if integers.

    Optional attribute.
    """

    keys_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The table's keys, if strings.

    Optional attribute.
    """

    values_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """What each key becomes, if floats.

    Optional attribute.
    """

    values_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """What each key becomes, if integers.

    Optional attribute.
    """

    values_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """What each key becomes, if strings.

    Optional attribute.
    """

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
    """What to look up.

    Input 0. Type `T1`: double, float, int16, int32, int64, string.
    """

    Y: Member[Value] = port_member()
    """What was found, laid out like `X`.

    Output 0. Type `T2`: double, float, int16, int32, int64, string.
    """

    default_float: AttributeMember[float] = attribute_member()
    """The float given for anything not listed.

    Attribute, by default -0.0.
    """

    default_int64: AttributeMember[int] = attribute_member()
    """The integer given for anything not listed.

    Attribute, by default -1.
    """

    default_string: AttributeMember[str] = attribute_member()
    """The string given for anything not listed.

    Attribute, by default '_Unused'.
    """

    default_tensor: AttributeMember[Tensor | None] = attribute_member()
    """One element, given for anything not listed.

    Optional attribute.
    """

    keys_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """The table's keys, if floats.

    Optional attribute.
    """

    keys_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The table's keys, if integers.

    Optional attribute.
    """

    keys_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The table's keys, if strings.

    Optional attribute.
    """

    keys_tensor: AttributeMember[Tensor | None] = attribute_member()
    """The table's keys, as a vector of any allowed type.

    Optional attribute.
    """

    values_floats: AttributeMember[tuple[float, ...] | None] = attribute_member()
    """What each key becomes, if floats.

    Optional attribute.
    """

    values_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """What each key becomes, if integers.

    Optional attribute.
    """

    values_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """What each key becomes, if strings.

    Optional attribute.
    """

    values_tensor: AttributeMember[Tensor | None] = attribute_member()
    """What each key becomes, as a vector of any allowed type.

    Optional attribute.
    """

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

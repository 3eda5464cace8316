# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Dropout."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    MovedMember,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    moved_member,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "Dropout")


class Dropout(Operator, domain="", op_type="Dropout"):
    """`Dropout(data, ratio?, training_mode?) -> output, mask?`, in any opset. Its versions: 1,
    6, 7, 10, 12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    """Input 0."""

    ratio: MovedMember[Value | float | None, float | None] = moved_member()
    """From opset 1: attribute, by default 0.5. From opset 12: optional input 1."""

    training_mode: Member[Value | None] = port_member()
    """From opset 1: absent (None). From opset 12: optional input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    mask: Member[Value | None] = port_member()
    """Optional output 1."""

    seed: AttributeMember[int | None] = attribute_member()
    """From opset 1: absent (None). From opset 12: optional attribute."""

    is_test: AttributeMember[int | None] = attribute_member()
    """From opset 1: attribute, by default 0. From opset 7: absent (None)."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """From opset 1: optional attribute. From opset 6: absent (None)."""


class Dropout_1(Operator, domain="", op_type="Dropout"):
    """`Dropout(data) -> output, mask?`, version 1.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)
    _made_for = 1

    data: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    mask: Member[Value | None] = port_member()
    """Optional output 1."""

    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    is_test: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    ratio: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.5."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        consumed_inputs: Sequence[int] | None = None,
        is_test: int | None = None,
        ratio: float | None = None,
    ) -> NodeProto:
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`."""
        return make_node(
            cls,
            [data],
            outputs,
            name,
            {"consumed_inputs": consumed_inputs, "is_test": is_test, "ratio": ratio},
        )


class Dropout_6(Operator, domain="", op_type="Dropout"):
    """`Dropout(data) -> output, mask?`, version 6.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (6,)
    _made_for = 6

    data: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    mask: Member[Value | None] = port_member()
    """Optional output 1."""

    is_test: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    ratio: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.5."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        *,
        outputs: Names,
        name: str = "",
        is_test: int | None = None,
        ratio: float | None = None,
    ) -> NodeProto:
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"is_test": is_test, "ratio": ratio})


class Dropout_7(Operator, domain="", op_type="Dropout"):
    """`Dropout(data) -> output, mask?`, version 7 or 10.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (7, 10)
    _made_for = 7

    data: Member[Value] = port_member()
    """Input 0."""

    output: Member[Value] = port_member()
    """Output 0."""

    mask: Member[Value | None] = port_member()
    """Optional output 1."""

    ratio: AttributeMember[float] = attribute_member()
    """Attribute, by default 0.5."""

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", ratio: float | None = None
    ) -> NodeProto:
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`."""
        return make_node(cls, [data], outputs, name, {"ratio": ratio})


class Dropout_10(Dropout_7):
    """`Dropout(data) -> output, mask?`, with the meaning of version 10.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _made_for = 10


class Dropout_12(Operator, domain="", op_type="Dropout"):
    """`Dropout(data, ratio?, training_mode?) -> output, mask?`, version 12 or 13 or 22.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (12, 13, 22)
    _made_for = 22

    data: Member[Value] = port_member()
    """Input 0."""

    ratio: Member[Value | None] = port_member()
    """Optional input 1."""

    training_mode: Member[Value | None] = port_member()
    """Optional input 2."""

    output: Member[Value] = port_member()
    """Output 0."""

    mask: Member[Value | None] = port_member()
    """Optional output 1."""

    seed: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    @classmethod
    def make(
        cls,
        data: str | Value,
        ratio: str | Value | None = None,
        training_mode: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        seed: int | None = None,
    ) -> NodeProto:
        """A checked node `Dropout(data, ratio?, training_mode?) -> output, mask?`. Raises
        `OperatorError`.
        """
        return make_node(cls, [data, ratio, training_mode], outputs, name, {"seed": seed})

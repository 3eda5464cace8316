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
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data, ratio?, training_mode?) -> output, mask?`, in any opset. Its versions: 1,
    6, 7, 10, 12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    ratio: MovedMember[Value | float | None, float | None] = moved_member()
    training_mode: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    mask: Member[Value | None] = port_member()
    seed: AttributeMember[int | None] = attribute_member()
    is_test: AttributeMember[int | None] = attribute_member()
    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()


class Dropout_1(Operator, domain="", op_type="Dropout"):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 1.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    output: Member[Value] = port_member()
    mask: Member[Value | None] = port_member()
    consumed_inputs: AttributeMember[tuple[int, ...] | None] = attribute_member()
    is_test: AttributeMember[int] = attribute_member()
    ratio: AttributeMember[float] = attribute_member()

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
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`.

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            consumed_inputs: An obsolete hint on reusing memory, with no effect on results.
            is_test: 1 for inference, 0 for training.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
        """
        return make_node(
            cls,
            [data],
            outputs,
            name,
            {"consumed_inputs": consumed_inputs, "is_test": is_test, "ratio": ratio},
        )


class Dropout_6(Operator, domain="", op_type="Dropout"):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 6.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _made_for = 6
    _versions = (6,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    output: Member[Value] = port_member()
    mask: Member[Value | None] = port_member()
    is_test: AttributeMember[int] = attribute_member()
    ratio: AttributeMember[float] = attribute_member()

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
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`.

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            is_test: 1 for inference, 0 for training.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
        """
        return make_node(cls, [data], outputs, name, {"is_test": is_test, "ratio": ratio})


class Dropout_7(Operator, domain="", op_type="Dropout"):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 7.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _made_for = 7
    _versions = (7, 10)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    output: Member[Value] = port_member()
    mask: Member[Value | None] = port_member()
    ratio: AttributeMember[float] = attribute_member()

    @classmethod
    def make(
        cls, data: str | Value, *, outputs: Names, name: str = "", ratio: float | None = None
    ) -> NodeProto:
        """A checked node `Dropout(data) -> output, mask?`. Raises `OperatorError`.

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
        """
        return make_node(cls, [data], outputs, name, {"ratio": ratio})


class Dropout_10(Dropout_7):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data) -> output, mask?`, version 10.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _made_for = 10


class Dropout_12(Operator, domain="", op_type="Dropout"):
    """In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
    plain copy.

    `Dropout(data, ratio?, training_mode?) -> output, mask?`, versions 12, 13, 22.

    https://onnx.ai/onnx/operators/onnx__Dropout.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (12, 13, 22)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    ratio: Member[Value | None] = port_member()
    training_mode: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    mask: Member[Value | None] = port_member()
    seed: AttributeMember[int | None] = attribute_member()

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

        In training, zeroes random elements and divides the rest by `1 - ratio`; otherwise a
        plain copy.

        Args:
            data: The values to thin out.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
            training_mode: A scalar: only when true is anything dropped.
            seed: Makes the random choice repeatable.
        """
        return make_node(cls, [data, ratio, training_mode], outputs, name, {"seed": seed})

# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator MaxUnpool."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("", "MaxUnpool")


class MaxUnpool(Operator, domain="", op_type="MaxUnpool"):
    """Puts pooled peaks back where MaxPool found them, with zeros between.

    `MaxUnpool(X, I, output_shape?) -> output`, in any opset. Its versions: 9, 11, 22.

    https://onnx.ai/onnx/operators/onnx__MaxUnpool.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The peaks, [N, C, ...].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    I: Member[Value] = port_member()
    """The positions that MaxPool gave, laid out like `X`.

    Input 1. Type `T2`: int64.
    """

    output_shape: Member[Value | None] = port_member()
    """The full shape to restore, since several sizes pool to the same one.

    Optional input 2. Type `T2`: int64.
    """

    output: Member[Value] = port_member()
    """The enlarged maps, mostly zeros.

    Output 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The window that the pooling used.

    Required attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The `pads` that the pooling used.

    Optional attribute.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The `strides` that the pooling used.

    Optional attribute.
    """


class MaxUnpool_9(Operator, domain="", op_type="MaxUnpool"):
    """Puts pooled peaks back where MaxPool found them, with zeros between.

    `MaxUnpool(X, I, output_shape?) -> output`, versions 9, 11, 22.

    https://onnx.ai/onnx/operators/onnx__MaxUnpool.html
    """

    __slots__ = ()
    _made_for = 22
    _versions = (9, 11, 22)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The peaks, [N, C, ...].

    Input 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    I: Member[Value] = port_member()
    """The positions that MaxPool gave, laid out like `X`.

    Input 1. Type `T2`: int64.
    """

    output_shape: Member[Value | None] = port_member()
    """The full shape to restore, since several sizes pool to the same one.

    Optional input 2. Type `T2`: int64.
    """

    output: Member[Value] = port_member()
    """The enlarged maps, mostly zeros.

    Output 0. Type `T1`: double, float, float16. From opset 22 also bfloat16.
    """

    kernel_shape: AttributeMember[tuple[int, ...]] = attribute_member()
    """The window that the pooling used.

    Required attribute.
    """

    pads: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The `pads` that the pooling used.

    Optional attribute.
    """

    strides: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The `strides` that the pooling used.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        I: str | Value,
        output_shape: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        kernel_shape: Sequence[int],
        pads: Sequence[int] | None = None,
        strides: Sequence[int] | None = None,
    ) -> NodeProto:
        """A checked node `MaxUnpool(X, I, output_shape?) -> output`. Raises `OperatorError`.

        Puts pooled peaks back where MaxPool found them, with zeros between.

        Args:
            X: The peaks, [N, C, ...].
            I: The positions that MaxPool gave, laid out like `X`.
            output_shape: The full shape to restore, since several sizes pool to the same one.
            kernel_shape: The window that the pooling used.
            pads: The `pads` that the pooling used.
            strides: The `strides` that the pooling used.
        """
        return make_node(
            cls,
            [X, I, output_shape],
            outputs,
            name,
            {"kernel_shape": kernel_shape, "pads": pads, "strides": strides},
        )

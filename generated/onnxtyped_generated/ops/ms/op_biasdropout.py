# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BiasDropout."""

from __future__ import annotations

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
    signatures,
)

SIGNATURES = signatures("com.microsoft", "BiasDropout")


class BiasDropout(Operator, domain="com.microsoft", op_type="BiasDropout"):
    """`Dropout(data + bias) + residual` in one step.

    `BiasDropout(data, bias, residual?, ratio?, training_mode?) -> output, mask?`, version
    1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasDropout
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    data: Member[Value] = port_member()
    bias: Member[Value] = port_member()
    residual: Member[Value | None] = port_member()
    ratio: Member[Value | None] = port_member()
    training_mode: Member[Value | None] = port_member()
    output: Member[Value] = port_member()
    mask: Member[Value | None] = port_member()
    seed: AttributeMember[int | None] = attribute_member()

    @classmethod
    def make(
        cls,
        data: str | Value,
        bias: str | Value,
        residual: str | Value | None = None,
        ratio: str | Value | None = None,
        training_mode: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
        seed: int | None = None,
    ) -> NodeProto:
        """A checked node `BiasDropout(data, bias, residual?, ratio?, training_mode?) ->
        output, mask?`. Raises `OperatorError`.

        `Dropout(data + bias) + residual` in one step.

        Args:
            data: The values to thin out.
            bias: Added first, along the last axis.
            residual: Added last, and never dropped; shaped like `data`.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
            training_mode: A scalar: only when true is anything dropped.
            seed: Makes the random choice repeatable.
        """
        return make_node(
            cls, [data, bias, residual, ratio, training_mode], outputs, name, {"seed": seed}
        )

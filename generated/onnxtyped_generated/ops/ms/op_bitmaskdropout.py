# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator BitmaskDropout."""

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

SIGNATURES = signatures("com.microsoft", "BitmaskDropout")


class BitmaskDropout(Operator, domain="com.microsoft", op_type="BitmaskDropout"):
    """Dropout with its mask packed into bits, to save memory in training.

    `BitmaskDropout(data, ratio?, training_mode?) -> output, mask?`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BitmaskDropout
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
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
        """A checked node `BitmaskDropout(data, ratio?, training_mode?) -> output, mask?`.
        Raises `OperatorError`.

        Dropout with its mask packed into bits, to save memory in training.

        Args:
            data: The values to thin out.
            ratio: Each element's chance of being zeroed, from 0 up to but not 1.
            training_mode: A scalar: only when true is anything dropped.
            seed: Makes the random choice repeatable.
        """
        return make_node(cls, [data, ratio, training_mode], outputs, name, {"seed": seed})

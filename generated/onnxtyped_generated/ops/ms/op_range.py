# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Range."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    signatures,
)

SIGNATURES = signatures("com.microsoft", "Range")


class Range(Operator, domain="com.microsoft", op_type="Range"):
    """Counts in even steps, like `numpy.arange(start, limit, delta)`; ONNX has since adopted
    it.

    `Range(start, limit, delta?) -> Y`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Range
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    start: Member[Value] = port_member()
    limit: Member[Value] = port_member()
    delta: Member[Value | None] = port_member()
    Y: Member[Value] = port_member()

    @classmethod
    def make(
        cls,
        start: str | Value,
        limit: str | Value,
        delta: str | Value | None = None,
        *,
        outputs: Names,
        name: str = "",
    ) -> NodeProto:
        """A checked node `Range(start, limit, delta?) -> Y`. Raises `OperatorError`.

        Counts in even steps, like `numpy.arange(start, limit, delta)`; ONNX has since
        adopted it.

        Args:
            start: The number to count from.
            limit: The number to stop short of.
            delta: The step; absent, 1.
        """
        return make_node(cls, [start, limit, delta], outputs, name, {})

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
    """The number to count from.

    Input 0. Type `T`: double, float, int16, int32, int64.
    """

    limit: Member[Value] = port_member()
    """The number to stop short of.

    Input 1. Type `T`: double, float, int16, int32, int64.
    """

    delta: Member[Value | None] = port_member()
    """The step; absent, 1.

    Optional input 2. Type `T`: double, float, int16, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The numbers counted, as a vector.

    Output 0. Type `T`: double, float, int16, int32, int64.
    """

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

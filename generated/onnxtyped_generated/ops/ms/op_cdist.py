# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator CDist."""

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

SIGNATURES = signatures("com.microsoft", "CDist")


class CDist(Operator, domain="com.microsoft", op_type="CDist"):
    """Measures the distance from every row of one matrix to every row of another.

    `CDist(A, B) -> C`, version 1.

    https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.CDist
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    A: Member[Value] = port_member()
    """M points, [M, features].

    Input 0. Type `T`: double, float.
    """

    B: Member[Value] = port_member()
    """K points, [K, features].

    Input 1. Type `T`: double, float.
    """

    C: Member[Value] = port_member()
    """The distances, [M, K].

    Output 0. Type `T`: double, float.
    """

    metric: AttributeMember[str] = attribute_member()
    """SciPy's name for the measure, such as `euclidean` or `sqeuclidean`.

    Attribute, by default 'sqeuclidean'.
    """

    @classmethod
    def make(
        cls,
        A: str | Value,
        B: str | Value,
        *,
        outputs: Names,
        name: str = "",
        metric: str | None = None,
    ) -> NodeProto:
        """A checked node `CDist(A, B) -> C`. Raises `OperatorError`.

        Measures the distance from every row of one matrix to every row of another.

        Args:
            A: M points, [M, features].
            B: K points, [K, features].
            metric: SciPy's name for the measure, such as `euclidean` or `sqeuclidean`.
        """
        return make_node(cls, [A, B], outputs, name, {"metric": metric})

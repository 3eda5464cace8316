# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ArrayFeatureExtractor."""

from __future__ import annotations

from onnxtyped._operators import (
    Member,
    Names,
    NodeProto,
    Operator,
    Value,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("ai.onnx.ml", "ArrayFeatureExtractor")


class ArrayFeatureExtractor(Operator, domain="ai.onnx.ml", op_type="ArrayFeatureExtractor"):
    """Picks columns by number: `X[..., Y]`.

    `ArrayFeatureExtractor(X, Y) -> Z`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ArrayFeatureExtractor.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64, string.
    """

    Y: Member[Value] = port_member()
    """The positions wanted on the last axis.

    Input 1. Type: int64.
    """

    Z: Member[Value] = port_member()
    """The picked columns.

    Output 0. Type `T`: double, float, int32, int64, string.
    """


class ArrayFeatureExtractor_1(Operator, domain="ai.onnx.ml", op_type="ArrayFeatureExtractor"):
    """Picks columns by number: `X[..., Y]`.

    `ArrayFeatureExtractor(X, Y) -> Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ArrayFeatureExtractor.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64, string.
    """

    Y: Member[Value] = port_member()
    """The positions wanted on the last axis.

    Input 1. Type: int64.
    """

    Z: Member[Value] = port_member()
    """The picked columns.

    Output 0. Type `T`: double, float, int32, int64, string.
    """

    @classmethod
    def make(cls, X: str | Value, Y: str | Value, *, outputs: Names, name: str = "") -> NodeProto:
        """A checked node `ArrayFeatureExtractor(X, Y) -> Z`. Raises `OperatorError`.

        Picks columns by number: `X[..., Y]`.

        Args:
            X: The features, usually [samples, features].
            Y: The positions wanted on the last axis.
        """
        return make_node(cls, [X, Y], outputs, name, {})

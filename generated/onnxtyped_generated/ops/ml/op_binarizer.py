# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator Binarizer."""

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
    standard_signatures,
)

SIGNATURES = standard_signatures("ai.onnx.ml", "Binarizer")


class Binarizer(Operator, domain="ai.onnx.ml", op_type="Binarizer"):
    """Turns each feature into 1 if it exceeds a threshold, and 0 if not.

    `Binarizer(X) -> Y`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Binarizer.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The new features, laid out like `X`.

    Output 0. Type `T`: double, float, int32, int64.
    """

    threshold: AttributeMember[float] = attribute_member()
    """The highest value that still gives 0.

    Attribute, by default 0.0.
    """


class Binarizer_1(Operator, domain="ai.onnx.ml", op_type="Binarizer"):
    """Turns each feature into 1 if it exceeds a threshold, and 0 if not.

    `Binarizer(X) -> Y`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_Binarizer.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, usually [samples, features].

    Input 0. Type `T`: double, float, int32, int64.
    """

    Y: Member[Value] = port_member()
    """The new features, laid out like `X`.

    Output 0. Type `T`: double, float, int32, int64.
    """

    threshold: AttributeMember[float] = attribute_member()
    """The highest value that still gives 0.

    Attribute, by default 0.0.
    """

    @classmethod
    def make(
        cls, X: str | Value, *, outputs: Names, name: str = "", threshold: float | None = None
    ) -> NodeProto:
        """A checked node `Binarizer(X) -> Y`. Raises `OperatorError`.

        Turns each feature into 1 if it exceeds a threshold, and 0 if not.

        Args:
            X: The features, usually [samples, features].
            threshold: The highest value that still gives 0.
        """
        return make_node(cls, [X], outputs, name, {"threshold": threshold})

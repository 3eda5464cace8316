# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator ZipMap."""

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

SIGNATURES = standard_signatures("ai.onnx.ml", "ZipMap")


class ZipMap(Operator, domain="ai.onnx.ml", op_type="ZipMap"):
    """Turns each row of scores into a map from class label to score.

    `ZipMap(X) -> Z`, in any opset. Its versions: 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ZipMap.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The scores, [samples, classes].

    Input 0. Type: float.
    """

    Z: Member[Value] = port_member()
    """A list with a map for each sample.

    Output 0. Type `T`: seq(map(int64, float)); seq(map(string, float)).
    """

    classlabels_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The label of each column, if integers.

    Optional attribute.
    """

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The label of each column, if strings.

    Optional attribute.
    """


class ZipMap_1(Operator, domain="ai.onnx.ml", op_type="ZipMap"):
    """Turns each row of scores into a map from class label to score.

    `ZipMap(X) -> Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_ZipMap.html
    """

    __slots__ = ()
    _made_for = 1
    _versions = (1,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The scores, [samples, classes].

    Input 0. Type: float.
    """

    Z: Member[Value] = port_member()
    """A list with a map for each sample.

    Output 0. Type `T`: seq(map(int64, float)); seq(map(string, float)).
    """

    classlabels_int64s: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """The label of each column, if integers.

    Optional attribute.
    """

    classlabels_strings: AttributeMember[tuple[str, ...] | None] = attribute_member()
    """The label of each column, if strings.

    Optional attribute.
    """

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
    ) -> NodeProto:
        """A checked node `ZipMap(X) -> Z`. Raises `OperatorError`.

        Turns each row of scores into a map from class label to score.

        Args:
            X: The scores, [samples, classes].
            classlabels_int64s: The label of each column, if integers.
            classlabels_strings: The label of each column, if strings.
        """
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {"classlabels_int64s": classlabels_int64s, "classlabels_strings": classlabels_strings},
        )

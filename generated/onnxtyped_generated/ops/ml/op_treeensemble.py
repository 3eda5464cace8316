# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TreeEnsemble."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        5,
        (Port("X", "X", "single", "T"),),
        (Port("Y", "Y", "single", "T"),),
        {
            "aggregate_function": Setting(AttributeType.INT, default=1),
            "leaf_targetids": Setting(AttributeType.INTS, required=True),
            "leaf_weights": Setting(AttributeType.TENSOR, required=True),
            "membership_values": Setting(AttributeType.TENSOR),
            "n_targets": Setting(AttributeType.INT),
            "nodes_falseleafs": Setting(AttributeType.INTS, required=True),
            "nodes_falsenodeids": Setting(AttributeType.INTS, required=True),
            "nodes_featureids": Setting(AttributeType.INTS, required=True),
            "nodes_hitrates": Setting(AttributeType.TENSOR),
            "nodes_missing_value_tracks_true": Setting(AttributeType.INTS),
            "nodes_modes": Setting(AttributeType.TENSOR, required=True),
            "nodes_splits": Setting(AttributeType.TENSOR, required=True),
            "nodes_trueleafs": Setting(AttributeType.INTS, required=True),
            "nodes_truenodeids": Setting(AttributeType.INTS, required=True),
            "post_transform": Setting(AttributeType.INT, default=0),
            "tree_roots": Setting(AttributeType.INTS, required=True),
        },
        (1, 1),
        (1, 1),
        {"T": "tensor(double)|tensor(float)|tensor(float16)"},
    ),
)


class TreeEnsemble(Operator, domain="ai.onnx.ml", op_type="TreeEnsemble"):
    """`TreeEnsemble(X) -> Y`, in any opset. Its versions: 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsemble.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    aggregate_function: Member[int] = member()
    """Attribute, by default 1."""

    leaf_targetids: Member[tuple[int, ...]] = member()
    """Required attribute."""

    leaf_weights: Member[Tensor] = member()
    """Required attribute."""

    membership_values: Member[Tensor | None] = member()
    """Optional attribute."""

    n_targets: Member[int | None] = member()
    """Optional attribute."""

    nodes_falseleafs: Member[tuple[int, ...]] = member()
    """Required attribute."""

    nodes_falsenodeids: Member[tuple[int, ...]] = member()
    """Required attribute."""

    nodes_featureids: Member[tuple[int, ...]] = member()
    """Required attribute."""

    nodes_hitrates: Member[Tensor | None] = member()
    """Optional attribute."""

    nodes_missing_value_tracks_true: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_modes: Member[Tensor] = member()
    """Required attribute."""

    nodes_splits: Member[Tensor] = member()
    """Required attribute."""

    nodes_trueleafs: Member[tuple[int, ...]] = member()
    """Required attribute."""

    nodes_truenodeids: Member[tuple[int, ...]] = member()
    """Required attribute."""

    post_transform: Member[int] = member()
    """Attribute, by default 0."""

    tree_roots: Member[tuple[int, ...]] = member()
    """Required attribute."""


class TreeEnsemble_5(Operator, domain="ai.onnx.ml", op_type="TreeEnsemble"):
    """`TreeEnsemble(X) -> Y`, version 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsemble.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (5,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    aggregate_function: Member[int] = member()
    """Attribute, by default 1."""

    leaf_targetids: Member[tuple[int, ...]] = member()
    """Required attribute."""

    leaf_weights: Member[Tensor] = member()
    """Required attribute."""

    membership_values: Member[Tensor | None] = member()
    """Optional attribute."""

    n_targets: Member[int | None] = member()
    """Optional attribute."""

    nodes_falseleafs: Member[tuple[int, ...]] = member()
    """Required attribute."""

    nodes_falsenodeids: Member[tuple[int, ...]] = member()
    """Required attribute."""

    nodes_featureids: Member[tuple[int, ...]] = member()
    """Required attribute."""

    nodes_hitrates: Member[Tensor | None] = member()
    """Optional attribute."""

    nodes_missing_value_tracks_true: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_modes: Member[Tensor] = member()
    """Required attribute."""

    nodes_splits: Member[Tensor] = member()
    """Required attribute."""

    nodes_trueleafs: Member[tuple[int, ...]] = member()
    """Required attribute."""

    nodes_truenodeids: Member[tuple[int, ...]] = member()
    """Required attribute."""

    post_transform: Member[int] = member()
    """Attribute, by default 0."""

    tree_roots: Member[tuple[int, ...]] = member()
    """Required attribute."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        aggregate_function: int | None = None,
        leaf_targetids: Sequence[int],
        leaf_weights: Tensor,
        membership_values: Tensor | None = None,
        n_targets: int | None = None,
        nodes_falseleafs: Sequence[int],
        nodes_falsenodeids: Sequence[int],
        nodes_featureids: Sequence[int],
        nodes_hitrates: Tensor | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Tensor,
        nodes_splits: Tensor,
        nodes_trueleafs: Sequence[int],
        nodes_truenodeids: Sequence[int],
        post_transform: int | None = None,
        tree_roots: Sequence[int],
    ) -> NodeProto:
        """A checked node `TreeEnsemble(X) -> Y`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "aggregate_function": aggregate_function,
                "leaf_targetids": leaf_targetids,
                "leaf_weights": leaf_weights,
                "membership_values": membership_values,
                "n_targets": n_targets,
                "nodes_falseleafs": nodes_falseleafs,
                "nodes_falsenodeids": nodes_falsenodeids,
                "nodes_featureids": nodes_featureids,
                "nodes_hitrates": nodes_hitrates,
                "nodes_missing_value_tracks_true": nodes_missing_value_tracks_true,
                "nodes_modes": nodes_modes,
                "nodes_splits": nodes_splits,
                "nodes_trueleafs": nodes_trueleafs,
                "nodes_truenodeids": nodes_truenodeids,
                "post_transform": post_transform,
                "tree_roots": tree_roots,
            },
        )

# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TreeEnsemble."""

from __future__ import annotations

from collections.abc import Sequence

from onnxtyped._operators import (
    AttributeMember,
    Member,
    Names,
    NodeProto,
    Operator,
    Tensor,
    Value,
    attribute_member,
    make_node,
    port_member,
    standard_signatures,
)

SIGNATURES = standard_signatures("ai.onnx.ml", "TreeEnsemble")


class TreeEnsemble(Operator, domain="ai.onnx.ml", op_type="TreeEnsemble"):
    """`TreeEnsemble(X) -> Y`, in any opset. Its versions: 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsemble.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    aggregate_function: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    leaf_targetids: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    leaf_weights: AttributeMember[Tensor] = attribute_member()
    """Required attribute."""

    membership_values: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    n_targets: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    nodes_falseleafs: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    nodes_falsenodeids: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    nodes_featureids: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    nodes_hitrates: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_modes: AttributeMember[Tensor] = attribute_member()
    """Required attribute."""

    nodes_splits: AttributeMember[Tensor] = attribute_member()
    """Required attribute."""

    nodes_trueleafs: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    nodes_truenodeids: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    post_transform: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    tree_roots: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""


class TreeEnsemble_5(Operator, domain="ai.onnx.ml", op_type="TreeEnsemble"):
    """`TreeEnsemble(X) -> Y`, version 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsemble.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (5,)
    _made_for = 5

    X: Member[Value] = port_member()
    """Input 0."""

    Y: Member[Value] = port_member()
    """Output 0."""

    aggregate_function: AttributeMember[int] = attribute_member()
    """Attribute, by default 1."""

    leaf_targetids: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    leaf_weights: AttributeMember[Tensor] = attribute_member()
    """Required attribute."""

    membership_values: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    n_targets: AttributeMember[int | None] = attribute_member()
    """Optional attribute."""

    nodes_falseleafs: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    nodes_falsenodeids: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    nodes_featureids: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    nodes_hitrates: AttributeMember[Tensor | None] = attribute_member()
    """Optional attribute."""

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """Optional attribute."""

    nodes_modes: AttributeMember[Tensor] = attribute_member()
    """Required attribute."""

    nodes_splits: AttributeMember[Tensor] = attribute_member()
    """Required attribute."""

    nodes_trueleafs: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    nodes_truenodeids: AttributeMember[tuple[int, ...]] = attribute_member()
    """Required attribute."""

    post_transform: AttributeMember[int] = attribute_member()
    """Attribute, by default 0."""

    tree_roots: AttributeMember[tuple[int, ...]] = attribute_member()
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

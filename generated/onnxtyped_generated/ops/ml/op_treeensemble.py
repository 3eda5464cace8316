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
    """Walks each sample down a forest of decision trees, and merges the leaves that it
    reaches.

    `TreeEnsemble(X) -> Y`, in any opset. Its versions: 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsemble.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, [samples, features].

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The predictions, [samples, targets].

    Output 0. Type `T`: double, float, float16.
    """

    aggregate_function: AttributeMember[int] = attribute_member()
    """How the trees' answers for one target are merged: 0 mean, 1 total, 2 least, 3 greatest.

    Attribute, by default 1.
    """

    leaf_targetids: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each leaf, the column of `Y` that it feeds.

    Required attribute.
    """

    leaf_weights: AttributeMember[Tensor] = attribute_member()
    """For each leaf, its answer.

    Required attribute.
    """

    membership_values: AttributeMember[Tensor | None] = attribute_member()
    """The sets that `in` tests use, in node order, with NaN closing each.

    Optional attribute.
    """

    n_targets: AttributeMember[int | None] = attribute_member()
    """How many values are predicted for a sample.

    Optional attribute.
    """

    nodes_falseleafs: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each node, 1 if failing its test leads to a leaf, and 0 if to a node.

    Required attribute.
    """

    nodes_falsenodeids: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each node, the child taken when its test fails.

    Required attribute.
    """

    nodes_featureids: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each node, the column of `X` that it tests.

    Required attribute.
    """

    nodes_hitrates: AttributeMember[Tensor | None] = attribute_member()
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """

    nodes_modes: AttributeMember[Tensor] = attribute_member()
    """For each node, its test: 0 `<=`, 1 `<`, 2 `>=`, 3 `>`, 4 `==`, 5 `!=`, 6 `in`.

    Required attribute.
    """

    nodes_splits: AttributeMember[Tensor] = attribute_member()
    """For each node, the threshold of its test.

    Required attribute.
    """

    nodes_trueleafs: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each node, 1 if passing its test leads to a leaf, and 0 if to a node.

    Required attribute.
    """

    nodes_truenodeids: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each node, the child taken when its test passes.

    Required attribute.
    """

    post_transform: AttributeMember[int] = attribute_member()
    """Applied to the scores last: 0 nothing, 1 softmax, 2 sigmoid, 3 softmax in which zeros
    stay zero, 4 normal quantile.

    Attribute, by default 0.
    """

    tree_roots: AttributeMember[tuple[int, ...]] = attribute_member()
    """The node at which each tree begins.

    Required attribute.
    """


class TreeEnsemble_5(Operator, domain="ai.onnx.ml", op_type="TreeEnsemble"):
    """Walks each sample down a forest of decision trees, and merges the leaves that it
    reaches.

    `TreeEnsemble(X) -> Y`, version 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsemble.html
    """

    __slots__ = ()
    _made_for = 5
    _versions = (5,)
    _signatures = SIGNATURES

    X: Member[Value] = port_member()
    """The features, [samples, features].

    Input 0. Type `T`: double, float, float16.
    """

    Y: Member[Value] = port_member()
    """The predictions, [samples, targets].

    Output 0. Type `T`: double, float, float16.
    """

    aggregate_function: AttributeMember[int] = attribute_member()
    """How the trees' answers for one target are merged: 0 mean, 1 total, 2 least, 3 greatest.

    Attribute, by default 1.
    """

    leaf_targetids: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each leaf, the column of `Y` that it feeds.

    Required attribute.
    """

    leaf_weights: AttributeMember[Tensor] = attribute_member()
    """For each leaf, its answer.

    Required attribute.
    """

    membership_values: AttributeMember[Tensor | None] = attribute_member()
    """The sets that `in` tests use, in node order, with NaN closing each.

    Optional attribute.
    """

    n_targets: AttributeMember[int | None] = attribute_member()
    """How many values are predicted for a sample.

    Optional attribute.
    """

    nodes_falseleafs: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each node, 1 if failing its test leads to a leaf, and 0 if to a node.

    Required attribute.
    """

    nodes_falsenodeids: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each node, the child taken when its test fails.

    Required attribute.
    """

    nodes_featureids: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each node, the column of `X` that it tests.

    Required attribute.
    """

    nodes_hitrates: AttributeMember[Tensor | None] = attribute_member()
    """How often each node is reached; only a hint for speed.

    Optional attribute.
    """

    nodes_missing_value_tracks_true: AttributeMember[tuple[int, ...] | None] = attribute_member()
    """For each node, 1 if a NaN passes its test.

    Optional attribute.
    """

    nodes_modes: AttributeMember[Tensor] = attribute_member()
    """For each node, its test: 0 `<=`, 1 `<`, 2 `>=`, 3 `>`, 4 `==`, 5 `!=`, 6 `in`.

    Required attribute.
    """

    nodes_splits: AttributeMember[Tensor] = attribute_member()
    """For each node, the threshold of its test.

    Required attribute.
    """

    nodes_trueleafs: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each node, 1 if passing its test leads to a leaf, and 0 if to a node.

    Required attribute.
    """

    nodes_truenodeids: AttributeMember[tuple[int, ...]] = attribute_member()
    """For each node, the child taken when its test passes.

    Required attribute.
    """

    post_transform: AttributeMember[int] = attribute_member()
    """Applied to the scores last: 0 nothing, 1 softmax, 2 sigmoid, 3 softmax in which zeros
    stay zero, 4 normal quantile.

    Attribute, by default 0.
    """

    tree_roots: AttributeMember[tuple[int, ...]] = attribute_member()
    """The node at which each tree begins.

    Required attribute.
    """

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
        """A checked node `TreeEnsemble(X) -> Y`. Raises `OperatorError`.

        Walks each sample down a forest of decision trees, and merges the leaves that it
        reaches.

        Args:
            X: The features, [samples, features].
            aggregate_function: How the trees' answers for one target are merged: 0 mean, 1 total, 2 least, 3 greatest.
            leaf_targetids: For each leaf, the column of `Y` that it feeds.
            leaf_weights: For each leaf, its answer.
            membership_values: The sets that `in` tests use, in node order, with NaN closing each.
            n_targets: How many values are predicted for a sample.
            nodes_falseleafs: For each node, 1 if failing its test leads to a leaf, and 0 if to a node.
            nodes_falsenodeids: For each node, the child taken when its test fails.
            nodes_featureids: For each node, the column of `X` that it tests.
            nodes_hitrates: How often each node is reached; only a hint for speed.
            nodes_missing_value_tracks_true: For each node, 1 if a NaN passes its test.
            nodes_modes: For each node, its test: 0 `<=`, 1 `<`, 2 `>=`, 3 `>`, 4 `==`, 5 `!=`, 6 `in`.
            nodes_splits: For each node, the threshold of its test.
            nodes_trueleafs: For each node, 1 if passing its test leads to a leaf, and 0 if to a node.
            nodes_truenodeids: For each node, the child taken when its test passes.
            post_transform: Applied to the scores last: 0 nothing, 1 softmax, 2 sigmoid, 3 softmax in which zeros stay zero, 4 normal quantile.
            tree_roots: The node at which each tree begins.
        """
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

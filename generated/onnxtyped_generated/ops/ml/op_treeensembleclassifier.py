# Generated from schemas/ by `python -m tools.generate`. Do not edit.
"""The operator TreeEnsembleClassifier."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from onnxtyped._operators.make_node import Names, make_node
from onnxtyped._operators.members import Member, member
from onnxtyped._operators.operator import Operator
from onnxtyped._schema.signature import Port, Setting, Signature
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._views.value import Value
from onnxtyped.proto import AttributeType, NodeProto

SIGNATURES = (
    Signature(
        1,
        (Port("X", "X", "single", "T1"),),
        (
            Port("Y", "Y", "single", "T2"),
            Port("Z", "Z", "single", "tensor(float)"),
        ),
        {
            "base_values": Setting(AttributeType.FLOATS),
            "class_ids": Setting(AttributeType.INTS),
            "class_nodeids": Setting(AttributeType.INTS),
            "class_treeids": Setting(AttributeType.INTS),
            "class_weights": Setting(AttributeType.FLOATS),
            "classlabels_int64s": Setting(AttributeType.INTS),
            "classlabels_strings": Setting(AttributeType.STRINGS),
            "nodes_falsenodeids": Setting(AttributeType.INTS),
            "nodes_featureids": Setting(AttributeType.INTS),
            "nodes_hitrates": Setting(AttributeType.FLOATS),
            "nodes_missing_value_tracks_true": Setting(AttributeType.INTS),
            "nodes_modes": Setting(
                AttributeType.STRINGS,
                choices=(
                    "BRANCH_LEQ",
                    "BRANCH_LT",
                    "BRANCH_GTE",
                    "BRANCH_GT",
                    "BRANCH_EQ",
                    "BRANCH_NEQ",
                    "LEAF",
                ),
            ),
            "nodes_nodeids": Setting(AttributeType.INTS),
            "nodes_treeids": Setting(AttributeType.INTS),
            "nodes_truenodeids": Setting(AttributeType.INTS),
            "nodes_values": Setting(AttributeType.FLOATS),
            "post_transform": Setting(
                AttributeType.STRING,
                choices=("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"),
                default="NONE",
            ),
        },
        (1, 1),
        (2, 2),
        {
            "T1": "tensor(double)|tensor(float)|tensor(int32)|tensor(int64)",
            "T2": "tensor(int64)|tensor(string)",
        },
    ),
    Signature(
        3,
        (Port("X", "X", "single", "T1"),),
        (
            Port("Y", "Y", "single", "T2"),
            Port("Z", "Z", "single", "tensor(float)"),
        ),
        {
            "base_values": Setting(AttributeType.FLOATS),
            "base_values_as_tensor": Setting(AttributeType.TENSOR),
            "class_ids": Setting(AttributeType.INTS),
            "class_nodeids": Setting(AttributeType.INTS),
            "class_treeids": Setting(AttributeType.INTS),
            "class_weights": Setting(AttributeType.FLOATS),
            "class_weights_as_tensor": Setting(AttributeType.TENSOR),
            "classlabels_int64s": Setting(AttributeType.INTS),
            "classlabels_strings": Setting(AttributeType.STRINGS),
            "nodes_falsenodeids": Setting(AttributeType.INTS),
            "nodes_featureids": Setting(AttributeType.INTS),
            "nodes_hitrates": Setting(AttributeType.FLOATS),
            "nodes_hitrates_as_tensor": Setting(AttributeType.TENSOR),
            "nodes_missing_value_tracks_true": Setting(AttributeType.INTS),
            "nodes_modes": Setting(
                AttributeType.STRINGS,
                choices=(
                    "BRANCH_LEQ",
                    "BRANCH_LT",
                    "BRANCH_GTE",
                    "BRANCH_GT",
                    "BRANCH_EQ",
                    "BRANCH_NEQ",
                    "LEAF",
                ),
            ),
            "nodes_nodeids": Setting(AttributeType.INTS),
            "nodes_treeids": Setting(AttributeType.INTS),
            "nodes_truenodeids": Setting(AttributeType.INTS),
            "nodes_values": Setting(AttributeType.FLOATS),
            "nodes_values_as_tensor": Setting(AttributeType.TENSOR),
            "post_transform": Setting(
                AttributeType.STRING,
                choices=("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"),
                default="NONE",
            ),
        },
        (1, 1),
        (2, 2),
        {
            "T1": "tensor(double)|tensor(float)|tensor(int32)|tensor(int64)",
            "T2": "tensor(int64)|tensor(string)",
        },
    ),
    Signature(
        5,
        (Port("X", "X", "single", "T1"),),
        (
            Port("Y", "Y", "single", "T2"),
            Port("Z", "Z", "single", "tensor(float)"),
        ),
        {
            "base_values": Setting(AttributeType.FLOATS),
            "base_values_as_tensor": Setting(AttributeType.TENSOR),
            "class_ids": Setting(AttributeType.INTS),
            "class_nodeids": Setting(AttributeType.INTS),
            "class_treeids": Setting(AttributeType.INTS),
            "class_weights": Setting(AttributeType.FLOATS),
            "class_weights_as_tensor": Setting(AttributeType.TENSOR),
            "classlabels_int64s": Setting(AttributeType.INTS),
            "classlabels_strings": Setting(AttributeType.STRINGS),
            "nodes_falsenodeids": Setting(AttributeType.INTS),
            "nodes_featureids": Setting(AttributeType.INTS),
            "nodes_hitrates": Setting(AttributeType.FLOATS),
            "nodes_hitrates_as_tensor": Setting(AttributeType.TENSOR),
            "nodes_missing_value_tracks_true": Setting(AttributeType.INTS),
            "nodes_modes": Setting(
                AttributeType.STRINGS,
                choices=(
                    "BRANCH_LEQ",
                    "BRANCH_LT",
                    "BRANCH_GTE",
                    "BRANCH_GT",
                    "BRANCH_EQ",
                    "BRANCH_NEQ",
                    "LEAF",
                ),
            ),
            "nodes_nodeids": Setting(AttributeType.INTS),
            "nodes_treeids": Setting(AttributeType.INTS),
            "nodes_truenodeids": Setting(AttributeType.INTS),
            "nodes_values": Setting(AttributeType.FLOATS),
            "nodes_values_as_tensor": Setting(AttributeType.TENSOR),
            "post_transform": Setting(
                AttributeType.STRING,
                choices=("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"),
                default="NONE",
            ),
        },
        (1, 1),
        (2, 2),
        {
            "T1": "tensor(double)|tensor(float)|tensor(int32)|tensor(int64)",
            "T2": "tensor(int64)|tensor(string)",
        },
        True,
    ),
)


class TreeEnsembleClassifier(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleClassifier"):
    """`TreeEnsembleClassifier(X) -> Y, Z`, in any opset. Its versions: 1, 3, 5.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    __slots__ = ()
    _signatures = SIGNATURES

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    Z: Member[Value] = member()
    """Output 1."""

    base_values: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    base_values_as_tensor: Member[Tensor | None] = member()
    """From opset 1: absent (None). From opset 3: optional attribute."""

    class_ids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_nodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_treeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_weights: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    class_weights_as_tensor: Member[Tensor | None] = member()
    """From opset 1: absent (None). From opset 3: optional attribute."""

    classlabels_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    classlabels_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    nodes_falsenodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_featureids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_hitrates: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    nodes_hitrates_as_tensor: Member[Tensor | None] = member()
    """From opset 1: absent (None). From opset 3: optional attribute."""

    nodes_missing_value_tracks_true: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_modes: Member[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ] = member()
    """Optional attribute."""

    nodes_nodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_treeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_truenodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_values: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    nodes_values_as_tensor: Member[Tensor | None] = member()
    """From opset 1: absent (None). From opset 3: optional attribute."""

    post_transform: Member[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        member()
    )
    """Attribute, by default 'NONE'."""


class TreeEnsembleClassifier_1(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleClassifier"):
    """`TreeEnsembleClassifier(X) -> Y, Z`, version 1.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (1,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    Z: Member[Value] = member()
    """Output 1."""

    base_values: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    class_ids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_nodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_treeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_weights: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    classlabels_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    classlabels_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    nodes_falsenodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_featureids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_hitrates: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    nodes_missing_value_tracks_true: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_modes: Member[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ] = member()
    """Optional attribute."""

    nodes_nodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_treeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_truenodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_values: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    post_transform: Member[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        member()
    )
    """Attribute, by default 'NONE'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        base_values: Sequence[float] | None = None,
        class_ids: Sequence[int] | None = None,
        class_nodeids: Sequence[int] | None = None,
        class_treeids: Sequence[int] | None = None,
        class_weights: Sequence[float] | None = None,
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "base_values": base_values,
                "class_ids": class_ids,
                "class_nodeids": class_nodeids,
                "class_treeids": class_treeids,
                "class_weights": class_weights,
                "classlabels_int64s": classlabels_int64s,
                "classlabels_strings": classlabels_strings,
                "nodes_falsenodeids": nodes_falsenodeids,
                "nodes_featureids": nodes_featureids,
                "nodes_hitrates": nodes_hitrates,
                "nodes_missing_value_tracks_true": nodes_missing_value_tracks_true,
                "nodes_modes": nodes_modes,
                "nodes_nodeids": nodes_nodeids,
                "nodes_treeids": nodes_treeids,
                "nodes_truenodeids": nodes_truenodeids,
                "nodes_values": nodes_values,
                "post_transform": post_transform,
            },
        )


class TreeEnsembleClassifier_3(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleClassifier"):
    """`TreeEnsembleClassifier(X) -> Y, Z`, version 3.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (3,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    Z: Member[Value] = member()
    """Output 1."""

    base_values: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    base_values_as_tensor: Member[Tensor | None] = member()
    """Optional attribute."""

    class_ids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_nodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_treeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_weights: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    class_weights_as_tensor: Member[Tensor | None] = member()
    """Optional attribute."""

    classlabels_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    classlabels_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    nodes_falsenodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_featureids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_hitrates: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    nodes_hitrates_as_tensor: Member[Tensor | None] = member()
    """Optional attribute."""

    nodes_missing_value_tracks_true: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_modes: Member[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ] = member()
    """Optional attribute."""

    nodes_nodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_treeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_truenodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_values: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    nodes_values_as_tensor: Member[Tensor | None] = member()
    """Optional attribute."""

    post_transform: Member[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        member()
    )
    """Attribute, by default 'NONE'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        base_values: Sequence[float] | None = None,
        base_values_as_tensor: Tensor | None = None,
        class_ids: Sequence[int] | None = None,
        class_nodeids: Sequence[int] | None = None,
        class_treeids: Sequence[int] | None = None,
        class_weights: Sequence[float] | None = None,
        class_weights_as_tensor: Tensor | None = None,
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_hitrates_as_tensor: Tensor | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        nodes_values_as_tensor: Tensor | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "base_values": base_values,
                "base_values_as_tensor": base_values_as_tensor,
                "class_ids": class_ids,
                "class_nodeids": class_nodeids,
                "class_treeids": class_treeids,
                "class_weights": class_weights,
                "class_weights_as_tensor": class_weights_as_tensor,
                "classlabels_int64s": classlabels_int64s,
                "classlabels_strings": classlabels_strings,
                "nodes_falsenodeids": nodes_falsenodeids,
                "nodes_featureids": nodes_featureids,
                "nodes_hitrates": nodes_hitrates,
                "nodes_hitrates_as_tensor": nodes_hitrates_as_tensor,
                "nodes_missing_value_tracks_true": nodes_missing_value_tracks_true,
                "nodes_modes": nodes_modes,
                "nodes_nodeids": nodes_nodeids,
                "nodes_treeids": nodes_treeids,
                "nodes_truenodeids": nodes_truenodeids,
                "nodes_values": nodes_values,
                "nodes_values_as_tensor": nodes_values_as_tensor,
                "post_transform": post_transform,
            },
        )


class TreeEnsembleClassifier_5(Operator, domain="ai.onnx.ml", op_type="TreeEnsembleClassifier"):
    """`TreeEnsembleClassifier(X) -> Y, Z`, version 5. Deprecated.

    https://onnx.ai/onnx/operators/onnx_aionnxml_TreeEnsembleClassifier.html
    """

    __slots__ = ()
    _signatures = SIGNATURES
    _versions = (5,)

    X: Member[Value] = member()
    """Input 0."""

    Y: Member[Value] = member()
    """Output 0."""

    Z: Member[Value] = member()
    """Output 1."""

    base_values: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    base_values_as_tensor: Member[Tensor | None] = member()
    """Optional attribute."""

    class_ids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_nodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_treeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    class_weights: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    class_weights_as_tensor: Member[Tensor | None] = member()
    """Optional attribute."""

    classlabels_int64s: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    classlabels_strings: Member[tuple[str, ...] | None] = member()
    """Optional attribute."""

    nodes_falsenodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_featureids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_hitrates: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    nodes_hitrates_as_tensor: Member[Tensor | None] = member()
    """Optional attribute."""

    nodes_missing_value_tracks_true: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_modes: Member[
        tuple[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ],
            ...,
        ]
        | None
    ] = member()
    """Optional attribute."""

    nodes_nodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_treeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_truenodeids: Member[tuple[int, ...] | None] = member()
    """Optional attribute."""

    nodes_values: Member[tuple[float, ...] | None] = member()
    """Optional attribute."""

    nodes_values_as_tensor: Member[Tensor | None] = member()
    """Optional attribute."""

    post_transform: Member[Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]] = (
        member()
    )
    """Attribute, by default 'NONE'."""

    @classmethod
    def make(
        cls,
        X: str | Value,
        *,
        outputs: Names,
        name: str = "",
        base_values: Sequence[float] | None = None,
        base_values_as_tensor: Tensor | None = None,
        class_ids: Sequence[int] | None = None,
        class_nodeids: Sequence[int] | None = None,
        class_treeids: Sequence[int] | None = None,
        class_weights: Sequence[float] | None = None,
        class_weights_as_tensor: Tensor | None = None,
        classlabels_int64s: Sequence[int] | None = None,
        classlabels_strings: Names | None = None,
        nodes_falsenodeids: Sequence[int] | None = None,
        nodes_featureids: Sequence[int] | None = None,
        nodes_hitrates: Sequence[float] | None = None,
        nodes_hitrates_as_tensor: Tensor | None = None,
        nodes_missing_value_tracks_true: Sequence[int] | None = None,
        nodes_modes: Sequence[
            Literal[
                "BRANCH_LEQ",
                "BRANCH_LT",
                "BRANCH_GTE",
                "BRANCH_GT",
                "BRANCH_EQ",
                "BRANCH_NEQ",
                "LEAF",
            ]
        ]
        | None = None,
        nodes_nodeids: Sequence[int] | None = None,
        nodes_treeids: Sequence[int] | None = None,
        nodes_truenodeids: Sequence[int] | None = None,
        nodes_values: Sequence[float] | None = None,
        nodes_values_as_tensor: Tensor | None = None,
        post_transform: Literal["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"]
        | None = None,
    ) -> NodeProto:
        """A checked node `TreeEnsembleClassifier(X) -> Y, Z`. Raises `OperatorError`."""
        return make_node(
            cls,
            [X],
            outputs,
            name,
            {
                "base_values": base_values,
                "base_values_as_tensor": base_values_as_tensor,
                "class_ids": class_ids,
                "class_nodeids": class_nodeids,
                "class_treeids": class_treeids,
                "class_weights": class_weights,
                "class_weights_as_tensor": class_weights_as_tensor,
                "classlabels_int64s": classlabels_int64s,
                "classlabels_strings": classlabels_strings,
                "nodes_falsenodeids": nodes_falsenodeids,
                "nodes_featureids": nodes_featureids,
                "nodes_hitrates": nodes_hitrates,
                "nodes_hitrates_as_tensor": nodes_hitrates_as_tensor,
                "nodes_missing_value_tracks_true": nodes_missing_value_tracks_true,
                "nodes_modes": nodes_modes,
                "nodes_nodeids": nodes_nodeids,
                "nodes_treeids": nodes_treeids,
                "nodes_truenodeids": nodes_truenodeids,
                "nodes_values": nodes_values,
                "nodes_values_as_tensor": nodes_values_as_tensor,
                "post_transform": post_transform,
            },
        )

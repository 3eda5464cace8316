"""A model's nodes, signature, weights, operators, cost and quantised weights as tables."""

from onnxtyped._cost.formula import Formula
from onnxtyped._cost.profile import OriginRow, Profile, ProfileRow, profile
from onnxtyped._cost.table import CostRow, cost
from onnxtyped._display.inventory import (
    OperatorRow,
    SignatureRow,
    WeightRow,
    operators,
    signature,
    weights,
)
from onnxtyped._display.nodes import NodeRow, nodes
from onnxtyped._quantized.recipe import Recipe as _Recipe
from onnxtyped._quantized.table import QuantizedRow, quantized
from onnxtyped._support.exports import publish as _publish
from onnxtyped._support.table import Table
from onnxtyped._types import sizes as _sizes

__all__ = [
    "CostRow",
    "Formula",
    "NodeRow",
    "OperatorRow",
    "OriginRow",
    "Profile",
    "ProfileRow",
    "QuantizedRow",
    "SignatureRow",
    "Table",
    "WeightRow",
    "cost",
    "nodes",
    "operators",
    "profile",
    "quantized",
    "signature",
    "weights",
]

_publish(globals(), _Recipe, _sizes.Atom, _sizes.Expr)

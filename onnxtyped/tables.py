"""A model's nodes, signature, weights, operators, cost and quantised weights as tables."""

from onnxtyped._cost.formula import Formula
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
from onnxtyped._quantized.table import QuantizedRow, quantized
from onnxtyped._support.table import Table

__all__ = [
    "CostRow",
    "Formula",
    "NodeRow",
    "OperatorRow",
    "QuantizedRow",
    "SignatureRow",
    "Table",
    "WeightRow",
    "cost",
    "nodes",
    "operators",
    "quantized",
    "signature",
    "weights",
]

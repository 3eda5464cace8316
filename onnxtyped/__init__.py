"""The ONNX library that a type checker understands: open, inspect, edit and write models."""

from typing import TYPE_CHECKING

from onnxtyped import errors, proto
from onnxtyped._files.load import load, load_data, load_tensor
from onnxtyped._files.save import save
from onnxtyped._tensors.containers import Data, MapData, OptionalData, SequenceData
from onnxtyped._tensors.conversion import PythonValue, from_python, to_python
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.value_types import (
    Dim,
    MapType,
    OpaqueType,
    OptionalType,
    SequenceType,
    SparseTensorType,
    TensorType,
    ValueType,
)
from onnxtyped._version import __version__
from onnxtyped._views.attribute import Attribute, AttributeValue
from onnxtyped._views.graph import Function, Graph
from onnxtyped._views.model import Model
from onnxtyped._views.node import Node
from onnxtyped._views.value import Value, Values
from onnxtyped._wire.codec import decode, encode
from onnxtyped._wire.limits import Limits
from onnxtyped.errors import OnnxError
from onnxtyped.proto import AttributeType, DataType

if TYPE_CHECKING:
    from onnxtyped import build, draw, edit, expr, ops, passes, plot, suite, tables, testing, typing
    from onnxtyped._bind.bind import bind
    from onnxtyped._bind.drift import binding_drift
    from onnxtyped._check.check import Problem, check
    from onnxtyped._contract.contract import Condition, Contract, contract
    from onnxtyped._diff.diff import Change, Diff, breaking_changes, diff
    from onnxtyped._display.page.public import write_page
    from onnxtyped._export import export_weights
    from onnxtyped._interop import from_onnx, to_onnx
    from onnxtyped._run.compare import ComparedValue, Comparison, compare
    from onnxtyped._run.run import run
    from onnxtyped._schema.target import Target
    from onnxtyped._semantics.inference.public import infer_shapes
    from onnxtyped._source.public import write_source
else:
    from onnxtyped._support import lazy as _lazy
    from onnxtyped._support import moved as _moved

    _moved.install()
    _lazy.fill_in(
        {
            "_display.notebook": ("model_html", "tensor_html"),
            "_edit.attributes": ("set_attributes",),
            "_semantics.inference.looking": ("inferred_type",),
            "_passes.set_opset.conversion": ("convert_model",),
            "_passes.set_opset.loose": ("converted_node",),
            "_views.graph": ("Graph",),
        }
    )
    _load = _lazy.found_in(
        globals(),
        {
            "_bind.bind": ("bind",),
            "_bind.drift": ("binding_drift",),
            "_check.check": ("Problem", "check"),
            "_contract.contract": ("Condition", "Contract", "contract"),
            "_run.compare": ("ComparedValue", "Comparison", "compare"),
            "_run.run": ("run",),
            "_schema.target": ("Target",),
            "_diff.diff": ("Change", "Diff", "breaking_changes", "diff"),
            "_display.page.public": ("write_page",),
            "_export": ("export_weights",),
            "_semantics.inference.public": ("infer_shapes",),
            "_source.public": ("write_source",),
            "_interop": ("from_onnx", "to_onnx"),
        },
    )
    __getattr__, __dir__ = _lazy.lazy_exports(globals(), _load)

__all__ = [
    "Attribute",
    "AttributeType",
    "AttributeValue",
    "Change",
    "ComparedValue",
    "Comparison",
    "Condition",
    "Contract",
    "Data",
    "DataType",
    "Diff",
    "Dim",
    "Function",
    "Graph",
    "Limits",
    "MapData",
    "MapType",
    "Model",
    "Node",
    "OnnxError",
    "OpaqueType",
    "OptionalData",
    "OptionalType",
    "Problem",
    "PythonValue",
    "SequenceData",
    "SequenceType",
    "SparseTensor",
    "SparseTensorType",
    "Target",
    "Tensor",
    "TensorType",
    "Value",
    "ValueType",
    "Values",
    "__version__",
    "bind",
    "binding_drift",
    "breaking_changes",
    "build",
    "check",
    "compare",
    "contract",
    "decode",
    "diff",
    "draw",
    "edit",
    "encode",
    "errors",
    "export_weights",
    "expr",
    "from_onnx",
    "from_python",
    "infer_shapes",
    "load",
    "load_data",
    "load_tensor",
    "ops",
    "passes",
    "plot",
    "proto",
    "run",
    "save",
    "suite",
    "tables",
    "testing",
    "to_onnx",
    "to_python",
    "typing",
    "write_page",
    "write_source",
]

if not TYPE_CHECKING:
    from onnxtyped._support.exports import publish as _publish
    from onnxtyped._views import attribute as _attribute
    from onnxtyped._views import collections as _lists
    from onnxtyped._views import graph as _graphs
    from onnxtyped._views.metadata import Metadata as _Metadata

    _publish(globals(), _lists.Nodes, _lists.Ends, _lists.RequiredInputs, _Metadata)
    _publish(globals(), _graphs._follow, _attribute._attribute_at)

"""One node with its inputs, as inference and onnxruntime each see it."""

from dataclasses import dataclass, field

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper
from onnxruntime.capi import onnxruntime_pybind11_state as state

import onnxtyped as ot
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._types import size_math
from onnxtyped._types.elements import ELEMENTS

REFUSALS = (
    state.Fail,
    state.InvalidArgument,
    state.InvalidGraph,
    state.NotImplemented,
    state.RuntimeException,
)


@dataclass(frozen=True)
class Fed:
    """An input that is fed, and so has a shape but no known contents."""

    shape: tuple
    dtype: type = np.float32
    fill: object = 1

    def array(self):
        return np.resize(np.array(self.fill, self.dtype), self.shape)


def ints(*values, dtype=np.int64):
    return np.array(values, dtype)


def scalar(value, dtype=np.int64):
    return np.array(value, dtype)


@dataclass(frozen=True)
class Case:
    op: str
    inputs: tuple
    """`Fed` for an input, an array for a constant, None for one that is left out."""
    attributes: dict = field(default_factory=dict)
    outputs: int = 1
    domain: str = ""
    opset: int = 21
    unranked: tuple = ()
    """The inputs whose shapes the model does not declare."""

    def model(self, named=()):
        """`named` holds the (input, axis) pairs whose sizes are symbolic."""
        fed, stored = [], []
        for index, given in enumerate(self.inputs):
            if isinstance(given, Fed):
                dims = [
                    f"n{index}_{axis}" if (index, axis) in named else size
                    for axis, size in enumerate(given.shape)
                ]
                dtype = helper.np_dtype_to_tensor_dtype(np.dtype(given.dtype))
                fed.append(
                    helper.make_tensor_value_info(
                        f"x{index}", dtype, None if index in self.unranked else dims
                    )
                )
            elif given is not None:
                stored.append(numpy_helper.from_array(given, f"x{index}"))
        reads = ["" if given is None else f"x{i}" for i, given in enumerate(self.inputs)]
        makes = [f"y{index}" for index in range(self.outputs)]
        node = helper.make_node(self.op, reads, makes, domain=self.domain, **self.attributes)
        outputs = [onnx.ValueInfoProto(name=name) for name in makes]
        opsets = {"": 21, self.domain: self.opset}
        return helper.make_model(
            helper.make_graph([node], "one", fed, outputs, stored),
            opset_imports=[helper.make_opsetid(*pair) for pair in opsets.items()],
            ir_version=10,
        )

    def axes(self):
        fed = [(i, given) for i, given in enumerate(self.inputs) if isinstance(given, Fed)]
        return [(index, axis) for index, given in fed for axis in range(len(given.shape))]

    def infer(self, named=()):
        """The outputs' facts, and the findings' messages."""
        found = infer_model(ot.load(self.model(named).SerializeToString()).proto)
        facts = [found.root.fact(f"y{index}") for index in range(self.outputs)]
        return facts, [finding.message for finding in found.findings]

    def feed(self):
        return {f"x{i}": x.array() for i, x in enumerate(self.inputs) if isinstance(x, Fed)}

    def run(self, named=()):
        """onnxruntime's outputs, or None if it refuses."""
        try:
            return plain_session(self.model(named).SerializeToString()).run(None, self.feed())
        except REFUSALS:
            return None

    def sizes(self):
        return {f"n{i}_{axis}": self.inputs[i].shape[axis] for i, axis in self.axes()}


def case(op, *inputs, outputs=1, domain="", opset=None, **attributes):
    """A tuple among `inputs` is the shape of a float input."""
    inputs = tuple(Fed(given) if isinstance(given, tuple) else given for given in inputs)
    opset = opset or {"": 21, "ai.onnx.ml": 3}.get(domain, 1)
    return Case(op, inputs, attributes, outputs, domain, opset)


def plain_session(content):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    return onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])


def unresolved(fact, result, sizes):
    """How much of a tensor or a sequence is not known. Asserts that the rest is true."""

    def gap(claim, truth):
        if not size_math.is_resolved(claim):
            return 1
        assert size_math.replace(claim, lambda atom: sizes.get(atom.name)) == truth, (fact, sizes)
        return 0

    if isinstance(result, list):
        assert fact.kind == "sequence"
        arrays = [item for item in result if isinstance(item, np.ndarray)]
        shared = sum(unresolved(fact.item, array, sizes) for array in arrays)
        pairs = zip(fact.items or (), arrays, strict=fact.items is not None)
        each = sum(unresolved(item, array, sizes) for item, array in pairs)
        return gap(fact.length, len(result)) + (shared if fact.items is None else each)
    assert not fact.dtype or ELEMENTS[fact.dtype].numpy_name == result.dtype.name, fact
    if fact.shape is None:
        return 1
    assert fact.rank == result.ndim, (fact, result.shape)
    return (not fact.dtype) + sum(map(gap, fact.shape, result.shape))


def compare(one, named=()):
    """Asserts that what onnxruntime runs is not refused, and that no claim about it is false.

    Returns how much is not known, or None if onnxruntime refuses.
    """
    facts, findings = one.infer(named)
    if (results := one.run(named)) is None:
        return None
    assert findings == [], one
    return sum(unresolved(*pair, one.sizes()) for pair in zip(facts, results, strict=True))

"""Single nodes that can be run on other inputs, to see what their operators are like."""

from collections import defaultdict
from functools import cached_property

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

import onnxtyped as ot
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.traits import operators_with
from onnxtyped._semantics.op import Op
from tests.inference import operator_cases
from tests.inference.single_nodes import REFUSALS, Fed, case, ints, plain_session

_MOST_CASES = 6
_PREFIXES = {"com.microsoft": "ms.", "com.microsoft.nchwc": "nchwc."}


def label(domain, name):
    return _PREFIXES.get(domain, "") + name


class Probe:
    def __init__(self, node, opsets, inputs):
        self.node, self.opsets, self.inputs = node, opsets, inputs
        self.name = label(node.domain, node.op_type)
        self.op = Op.of(ot.decode(ot.proto.NodeProto, node.SerializeToString()), opsets)
        given = [index for index, array in enumerate(inputs) if array is not None]
        self.roles = {index: self.op.role(index) for index in given}
        self.floats = [index for index in given if inputs[index].dtype.kind == "f"]

    def model(self, shaped=None):
        """With `shaped`, a list of arrays, the inputs are declared with their shapes."""
        inputs = [
            helper.make_tensor_value_info(
                name, helper.np_dtype_to_tensor_dtype(array.dtype), array.shape if shaped else None
            )
            for name, array in zip(self.node.input, shaped or self.inputs, strict=True)
            if name
        ]
        outputs = [onnx.ValueInfoProto(name=name) for name in self.node.output if name]
        opsets = [helper.make_opsetid(*pair) for pair in self.opsets.items()]
        graph = helper.make_graph([self.node], "probe", inputs, outputs)
        return helper.make_model(graph, opset_imports=opsets, ir_version=11)

    @cached_property
    def _session(self):
        try:
            return plain_session(self.model().SerializeToString())
        except REFUSALS:
            return ReferenceEvaluator(self.model())

    def run(self, *inputs, **changed):
        """On these inputs, or on its own with some changed: `_0=array`."""
        inputs = inputs or [changed.get(f"_{i}", array) for i, array in enumerate(self.inputs)]
        feeds = {n: np.asarray(a) for n, a in zip(self.node.input, inputs, strict=True) if n}
        with np.errstate(all="ignore"):
            return [np.asarray(result) for result in self._session.run(None, feeds)]

    def drawn(self, seed):
        """Its inputs, with new numbers for the data. Only the first input has negative ones."""
        rng = np.random.default_rng(seed)
        return [
            rng.uniform(0.1 if index else -0.9, 0.9, array.shape).astype(array.dtype)
            if index in self.floats and not self.roles[index]
            else array
            for index, array in enumerate(self.inputs)
        ]


def of_case(one):
    model = one.model()
    inputs = [given.array() if isinstance(given, Fed) else given for given in one.inputs]
    return Probe(model.graph.node[0], {o.domain: o.version for o in model.opset_import}, inputs)


def elementwise(name, opset=None):
    """On float32 if the operator takes that. Every input has the shape [2, 3]."""
    signature = signature_of("", name, opset)
    count = 2 if signature.input_range[1] is None else signature.input_range[0]
    usual = ot.DataType.FLOAT, ot.DataType.INT32, ot.DataType.UINT8, ot.DataType.BOOL
    dtypes = [
        next((t for t in usual if t in signature.input_at(i).allowed.elements), None)
        for i in range(count)
    ]
    if None in dtypes:
        return None
    inputs = [Fed((2, 3), helper.tensor_dtype_to_np_dtype(dtype)) for dtype in dtypes]
    needed = {"BitCast": {"to": 6}, "BitShift": {"direction": "LEFT"}, "Cast": {"to": 11}}
    needed |= {"Mod": {"fmod": 1}, "ParametricSoftplus": {"alpha": 2.0, "beta": 3.0}}
    needed |= {"ScaledTanh": {"alpha": 2.0, "beta": 3.0}, "Shrink": {"lambd": 0.4}}
    return of_case(case(name, *inputs, opset=max(signature.since, 9), **needed.get(name, {})))


def _backend_probes(backend):
    for path in sorted((backend / "node").glob("*/model.onnx")):
        model = onnx.load(path)
        graph, data = model.graph, path.parent / "test_data_set_0"
        types = [info.type.tensor_type.elem_type for info in (*graph.input, *graph.output)]
        if len(graph.node) == 1 and all(0 < number < 14 and number != 10 for number in types):
            stored = (onnx.load_tensor(data / f"input_{i}.pb") for i in range(len(graph.input)))
            names = (info.name for info in graph.input)
            given = dict(zip(names, map(numpy_helper.to_array, stored), strict=True))
            opsets = {"": 21} | {o.domain: o.version for o in model.opset_import}
            yield Probe(graph.node[0], opsets, [given.get(name) for name in graph.node[0].input])


_MORE = [
    case("RandomNormal", shape=[9]),
    case("RandomUniform", shape=[9]),
    case("RandomNormalLike", (9,)),
    case("RandomUniformLike", (9,)),
    case("Multinomial", (1, 9), sample_size=40),
    case("Bernoulli", Fed((60,), fill=0.5)),
    case("Dropout", (60,), Fed((), fill=0.5), Fed((), np.bool_)),
    case("EyeLike", (2, 3)),
    case("LogCumSumExp", (5,), opset=29),
    case("Pad", (2, 3), ints(1, 0, 0, 1)),
]


def gather(backend):
    """For each operator, a few probes that run and are not empty."""
    listed = [c for group in vars(operator_cases).values() if type(group) is list for c in group]
    simple = filter(None, map(elementwise, sorted(operators_with("elementwise"))))
    found = defaultdict(list)
    for probe in (*map(of_case, (*_MORE, *listed)), *simple, *_backend_probes(backend)):
        if len(found[probe.name]) < _MOST_CASES and all(probe.node.input[:1]):
            try:
                if all(result.size and result.dtype != object for result in probe.run()):
                    probe.run(*probe.drawn(0))
                    found[probe.name].append(probe)
            except Exception:  # neither runtime has it, or it gives a sequence
                continue
    return {name: probes for name, probes in found.items() if probes}

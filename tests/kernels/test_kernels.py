"""The kernels against onnxruntime, on awkward inputs, and what they must decline."""

import random
import tracemalloc

import numpy as np
import onnx
import pytest
from onnx import helper, numpy_helper
from onnxruntime.capi import onnxruntime_pybind11_state as runtime

import onnxtyped as ot
from onnxtyped._schema.catalog import signature_of
from onnxtyped._semantics.kernels.evaluate import evaluate
from onnxtyped._semantics.kernels.evaluation import KERNELS
from onnxtyped.proto import NodeProto
from tests.passes.support import assert_close, session

OPSETS = (7, 9, 10, 11, 12, 13, 14, 18, 19, 21, 23)
TYPES = ("float32", "float64", "float16", "int64", "int32", "int8", "uint8", "uint32", "bool")
AWKWARD = (0, 0.5, -0.5, 1.5, 2.5, 100, -128, 255, 1e6, 2**31, -(2**62), np.inf, -np.inf, np.nan)
INDEX_LISTS = {"axes", "shape", "split", "starts", "ends", "steps", "pads", "repeats", "perm", "K"}
SCALARS = {"min", "max", "start", "limit", "delta", "k", "axis", "constant_value", "depth"}
ONE_VALUE = numpy_helper.from_array(np.array([7], np.int32))


def ours(node, opset, inputs, limit=1 << 20):
    return evaluate(ot.decode(NodeProto, node.SerializeToString()), opset, inputs, limit)


def theirs(node, opset, inputs):
    """None if onnxruntime has no kernel for these types."""
    feed = {name: array for name, array in zip(node.input, inputs, strict=True) if name}
    declared = [
        helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(array.dtype), None)
        for name, array in feed.items()
    ]
    outputs = [helper.make_empty_tensor_value_info(name) for name in node.output]
    graph = helper.make_graph([node], "one", declared, outputs)
    model = helper.make_model(graph, ir_version=10, opset_imports=[helper.make_opsetid("", opset)])
    try:
        return session(ot.load(model.SerializeToString())).run(None, feed)
    except runtime.NotImplemented:
        return None


class Cases:
    """Nodes drawn from an operator's signature. Most are invalid, and those must be declined."""

    def __init__(self, op_type):
        self.op_type, self.random = op_type, random.Random(op_type)

    def numbers(self, shape, dtype, pool):
        values = self.random.choices(pool, k=int(np.prod(shape)))
        with np.errstate(all="ignore"):
            return np.array(values, np.float64).astype(dtype).reshape(shape)

    def index_list(self, name):
        length = {"K": 1, "pads": 2 * self.length}.get(name, self.length)
        far = [2**63 - 1, -(2**63), 2**31 - 1] if name in ("starts", "ends") else []
        return self.random.choices([-4, -2, -1, -1, 0, 0, 0, 1, 1, 1, 2, 2, 3, *far], k=length)

    def operand(self, port, dtype):
        if port.name in INDEX_LISTS or self.op_type == "ConstantOfShape":
            return np.array(self.index_list(port.name), np.int64).astype(dtype)
        shapes = [self.shape, self.shape, self.shape[1:], self.shape[::-1], (), (1,), (2,), (2, 1)]
        shape = () if port.name in SCALARS else self.random.choice(shapes)
        if self.op_type == "OneHot" and self.random.random() < 0.9:  # few types have a kernel
            dtype, shape = "int64", (2,) if port.name == "values" else shape
        is_awkward = self.random.random() < 0.3 and "ind" not in port.name
        return self.numbers(shape, dtype, AWKWARD if is_awkward else (-2, -1, 0, 1, 1.25, 2, 3))

    def attribute(self, name, setting):
        if setting.choices:
            return self.random.choice(setting.choices)
        if name == "equation":
            return self.random.choice(["i,j->ij", "ij,jk->ik", "ii->i", "bij, bji -> b", "ij->"])
        if setting.holds_data_type:
            return helper.np_dtype_to_tensor_dtype(np.dtype(self.random.choice(TYPES)))
        match setting.kind:
            case ot.AttributeType.INTS:
                return self.index_list(name) or None
            case ot.AttributeType.INT:
                is_flag = name not in ("axis", "k", "start", "end", "num_outputs")
                return self.random.randint(*((0, 1) if is_flag else (-2, 3)))
            case ot.AttributeType.FLOAT:
                return self.random.choice([0.0, 0.5, -1.5])
        return ONE_VALUE

    def draw(self):
        opset = self.random.choice(OPSETS)
        signature = signature_of("", self.op_type, opset)
        if signature is None:
            return None
        self.shape = tuple(self.random.choices([0, 1, 2, 2, 3, 3], k=self.random.randint(0, 3)))
        self.length = self.random.choice([len(self.shape), 1, 2])
        least, most = signature.input_range
        bound, inputs = {}, []
        for position in range(self.random.randint(least, most or 3)):
            port = signature.input_at(position)
            allowed = [
                name
                for name in TYPES
                if helper.np_dtype_to_tensor_dtype(np.dtype(name)) in port.allowed.elements
            ]
            dtype = bound.setdefault(port.type, self.random.choice(allowed))
            is_left_out = port.option == "optional" and self.random.random() < 0.2
            inputs.append(None if is_left_out else self.operand(port, dtype))
        while inputs[-1] is None:
            inputs.pop()
        attributes = {
            name: self.attribute(name, setting)
            for name, setting in signature.attributes.items()
            if setting.required or self.random.random() < 0.5
        }
        names = ["" if array is None else f"x{i}" for i, array in enumerate(inputs)]
        outputs = [f"y{i}" for i in range(2 if self.op_type in ("TopK", "Split") else 1)]
        return helper.make_node(self.op_type, names, outputs, **attributes), opset, inputs


@pytest.mark.parametrize("op_type", sorted(set(KERNELS) - {"Expm1", "Log1p", "Resize"}))
def test_what_is_computed_is_what_onnxruntime_computes(op_type):
    cases, compared = Cases(op_type), 0
    for case in filter(None, (cases.draw() for _ in range(3000))):
        found = ours(*case)
        if found is not None and (expected := theirs(*case)) is not None:
            is_half = found[0].dtype == np.float16
            assert_close(found, expected, *((2e-3, 1e-3) if is_half else (1e-5, 1e-6)))
            compared += 1
            if compared == 12:
                break
    assert compared >= (3 if op_type == "Scatter" else 12)


def ints(*values):
    return np.array(values, np.int64)


def floats(*values):
    return np.array(values, np.float32)


def one(op_type, *inputs, opset=18, limit=1 << 20, **attributes):
    node = helper.make_node(op_type, [f"x{i}" for i in range(len(inputs))], ["y"], **attributes)
    return ours(node, opset, [np.asarray(each) for each in inputs], limit)


@pytest.mark.parametrize(
    ("op_type", "inputs", "attributes"),
    [
        ("Div", [ints(1), ints(0)], {}),
        ("Div", [ints(-(2**63)), ints(-1)], {}),
        ("Mod", [ints(1), ints(0)], {}),
        ("Add", [ints(2**63 - 1), ints(1)], {}),
        ("Mul", [np.float16(300), np.float16(300)], {}),
        ("Pow", [ints(3), ints(39)], {}),
        ("Cast", [floats(np.nan)], {"to": onnx.TensorProto.INT32}),
        ("Cast", [floats(2**31)], {"to": onnx.TensorProto.INT32}),
        ("Cast", [floats(-1)], {"to": onnx.TensorProto.UINT8}),
        ("Cast", [ints(300)], {"to": onnx.TensorProto.INT8}),
        ("Cast", [floats(1e6)], {"to": onnx.TensorProto.FLOAT16}),
        ("Cast", [floats(1)], {"to": onnx.TensorProto.STRING}),
        ("Gather", [floats(1, 2), ints(2)], {}),
        ("ScatterND", [floats(1, 2), [[0], [-2]], floats(3, 4)], {}),
        ("Slice", [floats(1, 2), ints(1), ints(2**63 - 1), ints(0), ints(-1)], {}),
        ("Reshape", [np.zeros((0, 2)), ints(0, -1)], {}),
        ("Gather", [np.array([["a", "b"]], object), ints(0)], {}),
        ("Compress", [np.zeros((0, 0)), [True]], {"axis": 1}),
        ("ReduceMean", [floats(3e38, 3e38)], {}),
        ("ReduceProd", [floats(1e30, 1e30, 1e-30)], {}),
        ("ReduceProd", [floats(1e-30, 1e-30, 1e30)], {}),
        ("Sigmoid", [floats(-20)], {}),
        ("Softplus", [np.float16(90)], {}),
        ("Pow", [floats(-np.inf), floats(0.5)], {}),
        ("Add", [floats(1), ints(1)], {}),
        ("Add", [floats(1), floats(1)], {"opset": 6}),
        ("Add", [floats(1), floats(1)], {"opset": 99}),
        ("Add", [floats(1), floats(1)], {"domain": "mine"}),
        ("Add", [floats(1), floats(1)], {"surprise": 1}),
        ("RandomUniformLike", [floats(1)], {}),
        ("DequantizeLinear", [np.int8(1), np.float32(1)], {}),
    ],
)
def test_what_is_undefined_disputed_or_invalid_is_declined(op_type, inputs, attributes):
    assert one(op_type, *inputs, **attributes) is None


def test_integers_divide_toward_zero_and_stay_exact():
    assert one("Div", ints(-7, 7, 2**62 + 1), ints(2, -2, 1))[0].tolist() == [-3, -3, 2**62 + 1]


def test_the_operators_that_onnxruntime_lacks():
    assert_close(one("Expm1", floats(1e-10), opset=29), [floats(1e-10)], atol=0)
    assert_close(one("Log1p", floats(1e-10), opset=29), [floats(1e-10)], atol=0)


COLUMN, ROW = np.ones((4000, 1), np.float32), np.ones((1, 4000), np.float32)


@pytest.mark.parametrize(
    ("op_type", "inputs"),
    [
        *((name, [COLUMN, ROW]) for name in ("Add", "Div", "Pow", "Max", "Less", "MatMul", "Gemm")),
        ("Where", [ROW > 0, COLUMN, ROW]),
        ("Tile", [ROW, ints(4000, 1)]),
        ("Pad", [ROW, ints(4000, 0, 0, 0)]),
        ("Gather", [ROW, np.zeros(4000, np.int64)]),
        ("GatherND", [ROW, np.zeros((4000, 1), np.int64)]),
        ("OneHot", [np.zeros(4000, np.int64), 4000, floats(0, 1)]),
        ("Range", [0, 10**7, 1]),
        ("ConstantOfShape", [ints(2**40)]),
        ("Expand", [ROW, ints(2**40, 1)]),
    ],
)
def test_a_result_over_the_limit_is_never_allocated(op_type, inputs):
    signature_of("", op_type, 18)
    tracemalloc.start()
    try:
        assert one(op_type, *inputs) is None
        assert tracemalloc.get_traced_memory()[1] < 1 << 20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "shapes", [((5, 2, 3), (5, 3, 4)), ((2, 3), (5, 3, 4)), ((5, 2, 3), (3,)), ((3,), (3, 4))]
)
def test_a_product_that_just_fits_the_limit_is_computed(shapes):
    node, (a, b) = helper.make_node("MatMul", "ab", "y"), (np.ones(s, np.float32) for s in shapes)
    assert_close(ours(node, 21, [a, b], limit=(a @ b).nbytes), [a @ b])
    assert ours(node, 21, [a, b], limit=(a @ b).nbytes - 1) is None

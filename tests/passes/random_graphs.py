"""Seeded random models that look like exports: data flows beside arithmetic on its own shapes.

Each value is computed for every feed as the graph grows, and a step that fails for one is dropped.
"""

import random
from typing import NamedTuple

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

import onnxtyped as ot
from onnxtyped._semantics.kernels.evaluate import evaluate
from onnxtyped.proto import NodeProto

OPSETS = (11, 13, 15, 18, 21)
SIZES = (
    {"batch": 2, "seq": 3, "past": 4},
    {"batch": 3, "seq": 6, "past": 1},
    {"batch": 1, "seq": 1, "past": 0},
)
INPUTS = {"x": ("batch", "seq", 4), "cache": ("batch", "past", 4), "z": (2, "seq")}
AXES_BECOME_INPUT = {"Squeeze": 13, "Unsqueeze": 13, "ReduceSum": 13, "ReduceMax": 18}
END = 2**63 - 1


class Rejected(Exception):
    pass


class Sample(NamedTuple):
    model: ot.Model
    feeds: list


class Grower:
    def __init__(self, seed, opset):
        self.random, self.numbers = random.Random(seed), np.random.default_rng(seed)
        self.opset = opset or self.random.choice(OPSETS)
        self.nodes, self.weights, self.is_nested = [], [], False
        self.values = {
            name: [self.noise([sizes.get(d, d) for d in shape]) for sizes in SIZES]
            for name, shape in INPUTS.items()
        }
        self.data = list(INPUTS)
        self.count = 0

    def noise(self, shape):
        """Quarters, which stay exact through most arithmetic."""
        return np.asarray(self.numbers.integers(-8, 9, shape) / 4, np.float32)

    def fresh(self):
        self.count += 1
        return f"v{self.count}"

    def constant(self, values, dtype=np.int64):
        name, array = self.fresh(), np.asarray(values, dtype)
        if self.is_nested or self.random.random() < 0.5:
            value = numpy_helper.from_array(array)
            self.nodes.append(helper.make_node("Constant", [], [name], value=value))
        else:
            self.weights.append(numpy_helper.from_array(array, name))
        self.values[name] = [array] * len(SIZES)
        return name

    def add(self, op_type, *inputs, **attributes):
        if "axes" in attributes and self.opset >= AXES_BECOME_INPUT[op_type]:
            inputs = (*inputs, self.constant(attributes.pop("axes")))
        node = helper.make_node(op_type, inputs, [self.fresh()], **attributes)
        ours = ot.decode(NodeProto, node.SerializeToString())
        results = [
            evaluate(ours, self.opset, [self.values[name][i] for name in inputs], 1 << 14)
            for i in range(len(SIZES))
        ]
        if None in results or results[0][0].ndim > 5:
            raise Rejected
        return self.record(node, [result[0] for result in results])

    def record(self, node, arrays):
        if any(a.dtype.kind == "f" and not (np.abs(a) < 1000).all() for a in arrays):
            raise Rejected
        self.nodes.append(node)
        self.values[node.output[0]] = arrays
        return node.output[0]

    def pick(self):
        return self.random.choice(self.data[-3:] if self.random.random() < 0.6 else self.data)

    def rank(self, x):
        return self.values[x][0].ndim

    def axis(self, x):
        if not self.rank(x):
            raise Rejected
        return self.random.randrange(-self.rank(x), self.rank(x))

    def size(self, x, axis):
        """A dimension, as a scalar."""
        return self.add("Gather", self.add("Shape", x), self.constant(axis))

    def some_size(self):
        x = self.pick()
        size = self.size(x, self.axis(x))
        if self.random.random() < 0.4:
            op_type = self.random.choice(["Add", "Sub", "Mul", "Div", "Mod"])
            other = (
                self.some_size()
                if self.random.random() < 0.3
                else self.constant(self.random.randint(1, 3))
            )
            size = self.add(op_type, size, other)
        return size

    def vector(self, items):
        """Numbers and scalars, joined as exporters do."""
        if not items:
            raise Rejected
        parts = [
            self.constant([item])
            if isinstance(item, int)
            else self.add("Unsqueeze", item, axes=[0])
            for item in items
        ]
        return self.add("Concat", *parts, axis=0)

    def unary(self, x):
        return self.add(self.random.choice(["Relu", "Neg", "Abs", "Identity", "Floor"]), x)

    def binary(self, x):
        shape = self.random.choice([(), (1,), (4,), (1, 1, 1, 1)])
        number = self.random.choice([np.zeros(shape), np.ones(shape), self.noise(shape)])
        other = self.pick() if self.random.random() < 0.5 else self.constant(number, np.float32)
        operands = self.random.sample([x, other], 2)
        return self.add(self.random.choice(["Add", "Sub", "Mul", "Max"]), *operands)

    def transpose(self, x):
        self.axis(x)
        return self.add("Transpose", x, perm=self.random.sample(range(self.rank(x)), self.rank(x)))

    def reshape(self, x):
        sizes = [self.size(x, axis) for axis in range(self.rank(x))]
        if self.random.random() < 0.3:
            self.random.shuffle(sizes)
        if len(sizes) > 1 and self.random.random() < 0.5:
            at = self.random.randrange(len(sizes) - 1)
            sizes[at : at + 2] = [self.add("Mul", *sizes[at : at + 2])]
        if sizes and self.random.random() < 0.6:
            at = self.random.randrange(len(sizes))
            sizes[at : at + 1] = self.random.choice([[-1], [0], [2, -1], [2, 2], [1, sizes[at]]])
        allow = {"allowzero": 1} if self.opset >= 14 and self.random.random() < 0.3 else {}
        return self.add("Reshape", x, self.vector(sizes), **allow)

    def squeeze(self, x):
        op_type = self.random.choice(["Squeeze", "Unsqueeze", "Unsqueeze", "Flatten"])
        if op_type == "Flatten":
            return self.add(op_type, x, axis=self.axis(x))
        return self.add(op_type, x, axes=[self.axis(x)])

    def slice(self, x):
        start, end = (
            self.some_size() if self.random.random() < 0.3 else self.random.choice(choices)
            for choices in ([0, 0, 1, -1, -2], [END, END, 1, 2, 4, -1, -END])
        )
        axis, step = self.axis(x), self.random.choice([1, 1, 1, 2, -1])
        return self.add("Slice", x, *(self.vector([each]) for each in (start, end, axis, step)))

    def concat(self, x):
        parts = [x, *(self.pick() for _ in range(self.random.randrange(3)))]
        return self.add("Concat", *parts, axis=self.axis(x))

    def expand(self, x):
        other = self.pick()
        sizes = [self.random.choice([-1, self.size(other, i)]) for i in range(self.rank(other))]
        shape, one = self.vector(sizes), numpy_helper.from_array(np.ones(1, np.int64))
        ones = self.add("ConstantOfShape", self.add("Shape", shape), value=one)
        is_kept = self.add("Equal", shape, self.add("Mul", ones, self.constant(-1)))
        return self.add("Expand", x, self.add("Where", is_kept, ones, shape))

    def fill(self, x):
        value = numpy_helper.from_array(np.array([self.random.randrange(3)], np.float32))
        filled = self.add("ConstantOfShape", self.add("Shape", self.pick()), value=value)
        return self.add(self.random.choice(["Add", "Mul"]), x, filled)

    def positions(self, x):
        counted = self.add("Range", self.constant(0), self.some_size(), self.constant(1))
        return self.add("Add", x, self.add("Cast", counted, to=TensorProto.FLOAT))

    def pad(self, x):
        pads = [self.random.choice([0, 0, 0, 1]) for _ in range(2 * self.rank(x))]
        if pads and self.random.random() < 0.5:
            pads[-1] = self.some_size()
        return self.add("Pad", x, self.vector(pads))

    def cast(self, x):
        types = ["FLOAT", "DOUBLE", "INT32", "INT64", "BOOL"]
        for name in self.random.choices(types, k=self.random.randrange(3)):
            x = self.add("Cast", x, to=getattr(TensorProto, name))
        return self.add("Cast", x, to=TensorProto.FLOAT)

    def reduce(self, x):
        op_type = self.random.choice(["ReduceSum", "ReduceMax"])
        return self.add(op_type, x, axes=[self.axis(x)], keepdims=self.random.randrange(2))

    def gather(self, x):
        indices = self.constant(self.random.choice([0, -1, [0], [0, 1], [1, 0], [0, 1, 2, 3]]))
        return self.add("Gather", x, indices, axis=self.axis(x))

    def project(self, x):
        weight = self.add("Transpose", self.constant(self.noise((4, 4)), np.float32))
        product = self.add("MatMul", x, weight)
        return self.add("Add", product, self.constant(self.noise(4), np.float32))

    def where(self, x):
        limit = self.constant(self.random.randrange(3))
        condition = self.add(self.random.choice(["Greater", "Equal"]), self.some_size(), limit)
        if self.random.random() < 0.5:
            condition = self.add("Not", condition)
        return self.add("Where", condition, x, self.pick())

    def repeat(self, x):
        """A second node that does what an earlier one did."""
        earlier = [node for node in self.nodes if node.output[0] == x]
        if not earlier or earlier[0].op_type == "If":
            raise Rejected
        twin = helper.make_node(earlier[0].op_type, earlier[0].input, [self.fresh()])
        twin.attribute.extend(earlier[0].attribute)
        return self.add("Add", x, self.record(twin, self.values[x]))

    def branch(self, x):
        if self.is_nested:
            raise Rejected
        condition = self.add("Greater", self.some_size(), self.constant(self.random.randrange(4)))
        outer, graphs, results = self.nodes, {}, []
        try:
            for name in ("then_branch", "else_branch"):
                self.nodes, self.is_nested = [], True
                result = self.unary(self.random.choice([self.binary, self.slice, self.cast])(x))
                if self.rank(result) != self.rank(x):
                    raise Rejected
                graphs[name] = helper.make_graph(self.nodes, name, [], [self.declared(result)])
                results.append(self.values[result])
        finally:
            self.nodes, self.is_nested = outer, False
        taken = [a if c else b for c, a, b in zip(self.values[condition], *results, strict=True)]
        return self.record(helper.make_node("If", [condition], [self.fresh()], **graphs), taken)

    def declared(self, name, shape=None):
        return helper.make_tensor_value_info(
            name, TensorProto.FLOAT, shape or [None] * self.rank(name)
        )

    def grow(self):
        step = self.random.choice(
            [
                *(self.unary, self.binary, self.transpose, self.transpose, self.reshape),
                *(self.reshape, self.reshape, self.squeeze, self.slice, self.slice, self.concat),
                *(self.expand, self.fill, self.positions, self.pad, self.cast, self.reduce),
                *(self.gather, self.project, self.where, self.repeat, self.branch),
            ]
        )
        nodes, weights = len(self.nodes), len(self.weights)
        try:
            self.data.append(step(self.pick()))
        except Rejected:
            del self.nodes[nodes:], self.weights[weights:]


def random_model(seed, steps=10, opset=None):
    """A valid float32 model and three feeds. The last has sizes of 1 and an empty cache."""
    grower = Grower(seed, opset)
    while len(grower.data) < len(INPUTS) + steps:
        grower.grow()
    made = grower.data[len(INPUTS) :]
    outputs = dict.fromkeys([made[-1], *grower.random.sample(made, (steps + 2) // 3)])
    graph = helper.make_graph(
        grower.nodes,
        f"random{seed}",
        [grower.declared(name, shape) for name, shape in INPUTS.items()],
        [grower.declared(name) for name in outputs],
        grower.weights,
    )
    model = helper.make_model(
        graph, ir_version=10, opset_imports=[helper.make_opsetid("", grower.opset)]
    )
    onnx.checker.check_model(model, full_check=True)
    feeds = [{name: grower.values[name][i] for name in INPUTS} for i in range(len(SIZES))]
    return Sample(ot.load(model.SerializeToString()), feeds)

"""Seeded random graphs in which a random block is repeated, among other nodes."""

import random

import numpy as np
from onnx import TensorProto, helper, numpy_helper

import onnxtyped as ot

_UNARY = ["Tanh", "Neg", "Abs", "Sin", "Softsign"]
_KINDS = [*_UNARY, "Add", "Sub", "Max", "weight", "number", "LeakyRelu", "Split", "Clip", "If"]


def _row(name):
    return helper.make_tensor_value_info(name, TensorProto.FLOAT, ["n", 4])


class _Graph:
    def __init__(self, seed):
        self.rng, self.nodes, self.weights, self.count = random.Random(seed), [], [], 0

    def fresh(self):
        self.count += 1
        return f"v{self.count}"

    def node(self, op, *inputs, **attributes):
        self.nodes.append(helper.make_node(op, inputs, [self.fresh()], **attributes))
        return self.nodes[-1].output[0]

    def number(self, value):
        return self.node("Constant", value=numpy_helper.from_array(np.float32(value)))

    def step(self, kind, a, b):
        rng = self.rng
        if kind == "weight":
            array = np.float32([rng.uniform(-1, 1) for _ in range(4)])
            self.weights.append(numpy_helper.from_array(array, self.fresh()))
            return self.node("Mul", a, self.weights[-1].name)
        if kind == "number":
            return self.node("Add", a, self.number(rng.choice([1, 1, 1, 2])))
        if kind == "LeakyRelu":
            return self.node(kind, a, alpha=0.25)
        if kind == "Clip":
            return self.node(kind, a, "", self.number(0.5))
        if kind == "Split":
            halves = [self.fresh(), self.fresh()]
            self.nodes.append(helper.make_node(kind, [a], halves, axis=1, num_outputs=2))
            return self.node("Concat", *halves[::-1], axis=1)
        if kind == "If":
            branches = {}
            for key, op, reads in ("then_branch", "Sub", [a, b]), ("else_branch", "Neg", [b]):
                inner = helper.make_node(op, reads, [self.fresh()])
                branches[key] = helper.make_graph([inner], key, [], [_row(inner.output[0])])
            return self.node(kind, "flag", **branches)
        return self.node(kind, a) if kind in _UNARY else self.node(kind, a, b)

    def noise(self, values, count):
        for _ in range(count):
            a, b = self.rng.choice(values[-4:]), self.rng.choice(values)
            values.append(self.step(self.rng.choice(_KINDS), a, b))


def shuffled(nodes, rng):
    """In another order that can run."""
    when = {}
    for node in nodes:
        inner = (each for attribute in node.attribute for each in attribute.g.node)
        reads = [*node.input, *(name for each in inner for name in each.input)]
        time = max((when.get(name, 0) for name in reads), default=0) + rng.uniform(0.1, 9)
        when |= dict.fromkeys(node.output, time)
    return sorted(nodes, key=lambda node: when[node.output[0]])


def planted(seed, *, blocks=5, size=12, noise=6, is_tangled=False):
    """A stack of `blocks` like blocks. If `is_tangled`, other nodes come between them, read their
    inner values and stand in for their steps, and the nodes' order and names are random."""
    graph = _Graph(seed)
    rng, values = graph.rng, ["x"]
    recipe = [(rng.choice(_KINDS), rng.randrange(-1, place + 1)) for place in range(size)]
    graph.noise(values, noise)
    shared = rng.choice(values)
    for _ in range(blocks):
        own = [values[-1]]
        for kind, other in recipe:
            if is_tangled and rng.random() < 0.04:
                kind, other = rng.choice(_KINDS), rng.randrange(len(own))
            outer = rng.choice(values) if is_tangled and rng.random() < 0.3 else shared
            own.append(graph.step(kind, own[-1], outer if other < 0 else own[other]))
            if is_tangled and rng.random() < 0.1:
                values.append(own[-1])
                graph.noise(values, 1)
        values += own[1:] if is_tangled else own[-1:]
    graph.noise(values, noise)
    outputs = dict.fromkeys([values[-1], *rng.sample(values[1:], 3 if is_tangled else 0)])
    nodes = shuffled(graph.nodes, rng) if is_tangled else graph.nodes
    for place, node in enumerate(nodes if is_tangled and seed % 2 else ()):
        node.name = f"/layer.{rng.randrange(blocks)}/{rng.choice('ab')}/{place}"
    inputs = [_row("x"), helper.make_tensor_value_info("flag", TensorProto.BOOL, [])]
    body = helper.make_graph(nodes, "planted", inputs, list(map(_row, outputs)), graph.weights)
    opsets = [helper.make_opsetid("", 18)]
    return ot.from_onnx(helper.make_model(body, opset_imports=opsets, ir_version=9))


FEEDS = [
    {"x": np.linspace(-2, 2, 8, dtype=np.float32).reshape(2, 4), "flag": np.array(flag)}
    for flag in (True, False)
]

"""Grows random graphs a node at a time, running each node in onnxruntime on several feeds."""

import random

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

import onnxtyped as ot

FLOAT, INT, BOOL = np.dtype("float32"), np.dtype("int64"), np.dtype("bool")
END = 2**63 - 1
_OPTIONS = onnxruntime.SessionOptions()
_OPTIONS.log_severity_level, _OPTIONS.intra_op_num_threads = 4, 1
_OPTIONS.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL


def _info(name, dtype, shape=None):
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(dtype), shape)


def _model(nodes, inputs, outputs):
    graph = helper.make_graph(nodes, "g", inputs, outputs)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 21)], ir_version=10)


def _is_outside_specification(node, run, arrays):
    """onnxruntime concatenates an empty tensor of any shape, takes a real 0 beside Reshape's -1,
    and guesses the shape of what a loop stacks if it never runs."""
    if node.op_type == "Reshape" and any(attribute.i for attribute in node.attribute):
        return {0, -1} <= set(run[node.input[1]])
    if node.op_type == "Concat":
        others = {tuple(np.delete(run[name].shape, node.attribute[0].i)) for name in node.input}
        return len(others) > 1
    return node.op_type == "Loop" and len(arrays) == 3 and len(arrays[2]) == 0


class Rejected(Exception):
    pass


class RandomGraph:
    """`runs[i]` has each value that feed `i` can compute, and `sizes[i]` its named dimensions."""

    def __init__(self, seed, least):
        self.random = random.Random(seed)
        self.nodes, self.inputs, self.count, self.depth = [], [], 0, 0
        self.sizes = [
            {name: self.random.randint(low, high) for name, low in zip("abc", least, strict=True)}
            for high in (7, 7, 12, 4, 3, 2, 1)
        ]
        self.sizes[1] = dict.fromkeys("abc", self.random.randint(2, 8))
        for sizes in self.sizes:
            sizes["past"] = sizes.pop("c")
        self.runs = [{} for _ in self.sizes]
        self.spoilt = set()
        data = np.random.default_rng(abs(seed))
        for name in ("x", "y", "z"):
            dims = self.random.choices(
                ["a", "b", "a", "past", 1, 2, 4], k=self.random.randint(1, 3)
            )
            self.inputs.append(_info(name, FLOAT, dims))
            for run, sizes in zip(self.runs, self.sizes, strict=True):
                run[name] = data.integers(-2, 3, [sizes.get(d, d) for d in dims]).astype(FLOAT)

    def model(self):
        return ot.load(_model(self.nodes, self.inputs, []).SerializeToString())

    def feeds(self):
        """For each feed, the values and the sizes."""
        pairs = enumerate(zip(self.runs, self.sizes, strict=True))
        return [pair for index, pair in pairs if index not in self.spoilt]

    def grow(self, steps):
        for _ in range(steps):
            count, known = len(self.nodes), [dict(run) for run in self.runs]
            try:
                self.random.choice(RECIPES)(self)
            except Rejected:
                del self.nodes[count:]
                self.runs = known

    def name(self):
        self.count += 1
        return f"v{self.count}"

    def const(self, value, dtype=INT):
        name, array = self.name(), np.array(value, dtype)
        self.nodes.append(
            helper.make_node("Constant", [], [name], value=numpy_helper.from_array(array))
        )
        for run in self.runs:
            run[name] = array
        return name

    def add(self, op, *inputs, outputs=1, **attributes):
        node = helper.make_node(op, inputs, [self.name() for _ in range(outputs)], **attributes)
        reads = list(self.runs[0]) if op in ("If", "Loop") else list({*inputs} - {""})
        declared = [_info(name, self.runs[0][name].dtype) for name in reads]
        results = [helper.make_empty_tensor_value_info(name) for name in node.output]
        try:
            data = _model([node], declared, results).SerializeToString()
            session = onnxruntime.InferenceSession(data, _OPTIONS, ["CPUExecutionProvider"])
        except Exception:
            raise Rejected from None
        for index, run in enumerate(self.runs):
            try:
                arrays = session.run(None, {name: run[name] for name in reads})
            except Exception:
                arrays = None
            if arrays and _is_outside_specification(node, run, arrays):
                if index == 0:
                    raise Rejected
                self.spoilt.add(index)
            if arrays and all(a.size < 3000 and max(a.shape, default=0) < 3000 for a in arrays):
                run.update(zip(node.output, arrays, strict=True))
            elif run is self.runs[0]:
                raise Rejected
        self.nodes.append(node)
        return node.output[0]

    def pick(self, dtype=FLOAT, ranks=range(1, 5)):
        fits = [n for n, a in self.runs[0].items() if a.dtype == dtype and a.ndim in ranks]
        if not fits:
            raise Rejected
        return self.random.choice(fits[-4:] if self.random.random() < 0.5 else fits)

    def tensor(self, ranks=range(1, 5)):
        """A value, its rank and one of its axes."""
        name = self.pick(self.random.choice((FLOAT, FLOAT, FLOAT, INT)), ranks)
        rank = self.runs[0][name].ndim
        return name, rank, self.random.randrange(-rank, rank)

    def number(self, *constants):
        """A vector of one integer: a constant, a dimension, or arithmetic on such."""
        choose, chance = self.random.choice, self.random.random()
        if chance < 0.4:
            return self.const([choose(constants or (1, 2, 3))])
        if chance < 0.8:
            name, _, axis = self.tensor()
            return self.add("Gather", self.add("Shape", name), self.const([axis]))
        if chance < 0.85:
            real = self.add("Cast", self.number(), to=TensorProto.FLOAT)
            for _ in range(choose((1, 1, 2))):
                factor = self.const(choose((0.5, 2, 3, 0.7, 1.5, -2, 7)), FLOAT)
                real = self.add(choose(("Mul", "Div", "Add", "Sub")), real, factor)
            real = self.add(choose(("Floor", "Ceil", "Identity", "Round", "Neg")), real)
            return self.add("Cast", real, to=TensorProto.INT64)
        op = choose(("Add", "Sub", "Sub", "Mul", "Div", "Mod", "Min", "Max"))
        right = self.number(-3, 2, 3, 4)
        if op in ("Div", "Mod") and any(0 in run.get(right, ()) for run in self.runs):
            raise Rejected
        return self.add(op, self.number(), right)

    def vector(self, length, *constants):
        return self.add("Concat", *(self.number(*constants) for _ in range(length)), axis=0)

    def condition(self):
        op = self.random.choice(("Less", "Equal", "GreaterOrEqual", "Greater"))
        test = self.add(op, self.number(), self.number())
        return self.add("Not", test) if self.random.random() < 0.2 else test

    def body(self, inputs, finish):
        """A subgraph of a few random nodes. `inputs` maps its inputs to their first values."""
        if self.depth > 1:
            raise Rejected
        outer = self.nodes, self.runs
        self.nodes, self.runs = [], [dict(run) for run in self.runs]
        self.depth += 1
        try:
            for run in self.runs:
                run.update({name: run[first] for name, first in inputs.items() if first in run})
            self.grow(2)
            results = [self.add("Identity", name) for name in finish()]
            arrays = self.runs[0]
            declared = [_info(n, arrays[n].dtype, None if arrays[n].ndim else ()) for n in inputs]
            made = [_info(name, arrays[name].dtype) for name in results]
            return helper.make_graph(self.nodes, "body", declared, made)
        finally:
            self.nodes, self.runs = outer
            self.depth -= 1


RECIPES = []
recipe = RECIPES.append


@recipe
def broadcast(g):
    g.add(g.random.choice(("Add", "Max", "MatMul")), g.pick(), g.pick())


@recipe
def reshape(g):
    name, _, axis = g.tensor()
    kept = g.add("Shape", name, **{g.random.choice(("start", "end")): axis})
    parts = [kept, g.number(-1, 0, 1, 2), g.const([-1])]
    parts = g.random.sample(parts, g.random.randint(2, 3))
    g.add("Reshape", name, g.add("Concat", *parts, axis=0), allowzero=g.random.random() < 0.2)


@recipe
def reshape_to_own_sizes(g):
    name, rank, _ = g.tensor()
    order = g.const(g.random.sample(range(rank), rank))
    g.add("Reshape", name, g.add("Gather", g.add("Shape", name), order))


@recipe
def slice_(g):
    name, _, axis = g.tensor()
    limits = [g.number(0, 0, 1, 2, 5, -1, -2, -9, END, -END) for _ in range(2)]
    g.add("Slice", name, *limits, g.const([axis]), g.const([g.random.choice((1, 1, 2, 3, -1, -2))]))


@recipe
def concat(g):
    name, rank, axis = g.tensor()
    g.add("Concat", name, g.pick(g.runs[0][name].dtype, [rank]), axis=axis)


@recipe
def split(g):
    name, _, axis = g.tensor()
    if g.random.random() < 0.5:
        return g.add("Split", name, axis=axis, outputs=(n := g.random.randint(2, 3)), num_outputs=n)
    first = g.number()
    rest = g.add("Sub", g.add("Gather", g.add("Shape", name), g.const([axis])), first)
    g.add("Split", name, g.add("Concat", first, rest, axis=0), axis=axis, outputs=2)


@recipe
def grow_by_sizes(g):
    name, rank, axis = g.tensor()
    match g.random.randrange(4):
        case 0:
            g.add("Expand", name, g.vector(g.random.randint(1, 3), 1, 1, 2))
        case 1:
            g.add("Tile", name, g.vector(rank, 1, 1, 2))
        case 2:
            g.add("Pad", name, g.vector(2, 0, 1, -1), "", g.const([axis]))
        case 3:
            g.add("ConstantOfShape", g.vector(rank))


@recipe
def change_rank(g):
    name, rank, axis = g.tensor()
    match g.random.randrange(5):
        case 0:
            g.add("Squeeze", name, g.random.choice(("", g.const([axis]))))
        case 1:
            g.add("Unsqueeze", name, g.const([axis]))
        case 2:
            g.add("Flatten", name, axis=axis)
        case 3:
            g.add("Transpose", name, perm=g.random.sample(range(rank), rank))
        case 4:
            g.add("Gather", name, g.const(g.random.choice((0, -1, [1, 0], [[0]]))), axis=axis)


@recipe
def reduce_(g):
    name, _, axis = g.tensor()
    op, keep = g.random.choice(("ReduceSum", "ReduceProd", "ReduceMax")), g.random.randint(0, 1)
    match g.random.randrange(4):
        case 0:
            g.add("ArgMax", name, axis=axis, keepdims=keep)
        case 1:
            g.add("TopK", name, g.number(), axis=axis, outputs=2)
        case 2:
            g.add("CumSum", name, g.const(axis))
        case 3:
            g.add(op, name, g.random.choice(("", g.const([axis]))), keepdims=keep)


@recipe
def range_(g):
    ends = [g.add("Squeeze", g.number(0, 1, 5)) for _ in range(2)]
    g.add("Range", *ends, g.const(g.random.choice((1, 1, 2, -1, -3))))


@recipe
def depend_on_data(g):
    name, _, axis = g.tensor()
    match g.random.randrange(3):
        case 0:
            g.add("NonZero", name)
        case 1:
            g.add("Unique", name, outputs=4)
        case 2:
            mask = g.add("Cast", g.pick(ranks=[1]), to=TensorProto.BOOL)
            g.add("Compress", name, mask, axis=axis)


@recipe
def resize(g):
    rank = g.runs[0][name := g.pick()].ndim
    if g.random.random() < 0.3:
        policy = g.random.choice(("stretch", "not_larger", "not_smaller"))
        return g.add("Resize", name, "", "", g.vector(rank), keep_aspect_ratio_policy=policy)
    g.add(
        "Resize", name, "", g.const(g.random.choices((1, 2, 0.5, 0.7, 1.5, 1 / 3), k=rank), FLOAT)
    )


@recipe
def slide(g):
    name, size = g.pick(ranks=[3]), g.random.randint(1, 4)
    window = {"strides": [g.random.randint(1, 3)], "pads": g.random.choices(range(size), k=2)}
    if g.random.random() < 0.5:
        return g.add("MaxPool", name, kernel_shape=[size], **window)
    weight = g.const(np.ones((2, g.runs[0][name].shape[1], size)), FLOAT)
    g.add("Conv", name, weight, **window)


@recipe
def choose_sizes(g):
    g.add("ConstantOfShape", g.add("Where", g.condition(), g.number(), g.vector(2)))


@recipe
def branch(g):
    dtype = g.random.choice((FLOAT, INT))
    then, other = (g.body({}, lambda: [g.pick(dtype)]) for _ in range(2))
    g.add("If", g.condition(), then_branch=then, else_branch=other)


@recipe
def loop(g):
    first, rank, axis = g.tensor()
    index, going, state, counter = (g.name() for _ in range(4))
    limit, start = g.add("Squeeze", g.number()), g.const(g.random.randint(0, 2))

    outputs = g.random.randint(2, 3)

    def finish():
        other = g.pick(g.runs[0][state].dtype, [rank])
        made = g.random.choice((state, other, None)) or g.add("Concat", state, other, axis=axis)
        counted = g.add("Add", counter, g.const(g.random.choice((1, 1, 2))))
        again = going if g.random.random() < 0.5 else g.add("Less", counted, limit)
        return [again, made, counted, g.pick()][: 1 + outputs]

    true = g.const(True, BOOL)
    body = g.body({index: g.const(0), going: true, state: first, counter: start}, finish)
    most = g.add("Squeeze", g.add("Min", g.number(0, 1, 3), g.const([4])))
    go = g.random.choice((true, "", g.add("Squeeze", g.condition())))
    g.add("Loop", most, go, first, start, body=body, outputs=outputs)

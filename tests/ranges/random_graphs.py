"""Random graphs over values of one shape, with feeds of extreme numbers."""

import random

import numpy as np
from onnx import helper, numpy_helper

SIDE = 4
UNARY = """Abs Acos Acosh Asin Asinh Atan Atanh Ceil Celu Cos Cosh Elu Erf Exp Floor Gelu
HardSigmoid HardSwish Hardmax LeakyRelu Log LogSoftmax LpNormalization Mish Neg Reciprocal Relu
Round Selu Sigmoid Sign Sin Sinh Softmax Softplus Softsign Sqrt Tan Tanh ThresholdedRelu
Transpose Trilu Dropout"""
REDUCTIONS = "L1 L2 LogSumExp Max Mean Min Prod Sum SumSquare"
SCALES = (1e-44, 1e-38, 1e-22, 1e-8, 1e-3, 0.3, 1, 1, 1, 4, 4, 20, 90, 7e4, 1e10, 2e19, 3e38)
SPECIAL = (0.0, -0.0, 1.0, -1.0, np.inf, -np.inf, np.nan, 3.4028234663852886e38)


class RandomGraph:
    def __init__(self, seed, dtype, steps):
        self.random, self.data = random.Random(seed), np.random.default_rng(seed)
        self.dtype, self.nodes, self.weights = np.dtype(dtype), [], []
        self.is_float = self.dtype.kind == "f"
        self.values, self.count = ["x", "y", "z"], 0
        kinds = {name: self.kind() for name in self.values}
        self.feeds = [{n: kind((SIDE, SIDE)) for n, kind in kinds.items()} for _ in range(12)]
        for _ in range(steps):
            self.values.append(self.random.choice(FLOAT_STEPS if self.is_float else STEPS)(self))

    def kind(self):
        """Makes arrays from a few numbers, so that the ends of their range meet."""
        rng, scale = self.random, self.random.choice(SCALES)
        if self.is_float:
            centre, spread = rng.choice(((0, 1), (0, 1), (1, 1), (1, 0.5), (-1, 1), (1, 1e-6)))
            pool = scale * (centre + spread * np.array([-1, 1, *self.data.uniform(-1, 1, 5)]))
            pool = [*pool, *rng.sample(SPECIAL, rng.choice((0, 0, 0, 0, 1, 2)))]
        else:
            info, most = np.iinfo(self.dtype), rng.choice((3, 3, 12, 100, 50000, 2**31, 2**64))
            low, high = max(info.min + 1, -most * rng.randint(0, 1)), min(info.max, most)
            pool = [low, high, *(rng.randint(low, high) for _ in range(4))]
        with np.errstate(all="ignore"):
            pool = np.array(pool, self.dtype)
        return lambda shape: self.data.choice(rng.sample(list(pool), rng.choice((1, 2, 6))), shape)

    def name(self):
        self.count += 1
        return f"v{self.count}"

    def pick(self):
        return self.random.choice(self.values[-4:] if self.random.random() < 0.4 else self.values)

    def const(self, value, dtype=None):
        name = self.name()
        self.weights.append(numpy_helper.from_array(np.array(value, dtype or self.dtype), name))
        return name

    def weight(self, *shape):
        return self.const(self.kind()(shape))

    def operand(self):
        return self.pick() if self.random.random() < 0.6 else self.weight()

    def add(self, op, *inputs, **attributes):
        self.nodes.append(helper.make_node(op, inputs, [self.name()], **attributes))
        return self.nodes[-1].output[0]

    def any(self, ops, *inputs, **attributes):
        return self.add(self.random.choice(ops.split()), *inputs, **attributes)

    def ints(self, *numbers):
        return self.const(numbers, np.int64)

    def square(self, name):
        return self.add("Expand", name, self.ints(SIDE, SIDE))

    def info(self, name, dtype=None, shape=(SIDE, SIDE)):
        code = helper.np_dtype_to_tensor_dtype(np.dtype(dtype or self.dtype))
        return helper.make_tensor_value_info(name, code, shape)

    def model(self):
        graph = helper.make_graph(self.nodes, "g", [*map(self.info, "xyz")], [], self.weights)
        return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 23)], ir_version=11)

    def nested(self, inputs, build):
        """A graph whose nodes `build` adds. It returns the outputs."""
        outer, known, self.nodes = self.nodes, list(self.values), []
        outputs = build()
        graph = helper.make_graph(self.nodes, self.name(), inputs, outputs)
        self.nodes, self.values = outer, known
        return graph


def arithmetic(g):
    return g.any("Add Sub Mul Mul Min Max" + " Div Sum Mean" * g.is_float, g.pick(), g.operand())


def quotient(g):
    by = g.const(g.random.choice((1, 2, 7, 100) + (-3,) * (g.dtype.kind != "u")))
    if g.random.random() < 0.5:
        return g.add("Div", g.pick(), by)
    return g.add("Mod", g.pick(), by, fmod=int(g.is_float or g.random.random() < 0.5))


def power(g):
    fixed = g.const(g.random.choice((2, 3, 0.5, -1, -0.5, 0, 1.5) if g.is_float else (2, 3)))
    return g.add("Pow", g.pick(), g.pick() if g.is_float and g.random.random() < 0.3 else fixed)


def choice(g):
    test = g.any("Less Greater Equal LessOrEqual GreaterOrEqual", g.pick(), g.operand())
    if g.random.random() < 0.3:
        test = g.any("And Or", g.add("Not", test), g.add("Cast", g.pick(), to=9))
    return g.add("Where", test, g.pick(), g.operand())


def cast(g):
    there = g.add("Cast", g.pick(), to=g.random.choice((1, 2, 3, 6, 7, 9, 10, 11, 12)))
    return g.add("CastLike", there, "x")


def clip(g):
    return g.add("Clip", g.pick(), *(g.random.choice(("", g.weight())) for _ in range(2)))


def reduction(g):
    kinds = REDUCTIONS if g.is_float else "L1 Max Mean Min Prod Sum SumSquare"
    op = "Reduce" + g.random.choice(kinds.split())
    return g.square(g.add(op, g.pick(), g.ints(*g.random.choice(((0,), (-1,), (0, 1))))))


def running(g):
    return g.add("CumSum", g.pick(), g.const(1, np.int64), exclusive=g.random.randint(0, 1))


def product(g):
    x, w = g.pick(), g.random.choice((g.pick(), g.weight(SIDE, SIDE), g.weight(SIDE, SIDE)))
    if not g.is_float or g.random.random() < 0.4:
        return g.add("MatMul", *g.random.sample((x, w), 2))
    if g.random.random() < 0.3:
        return g.add("Einsum", x, w, equation="ij,kj->ik")
    alpha, beta = g.random.choices((1.0, 1.0, -0.5, 3.0, 0.0), k=2)
    turned = g.random.randint(0, 1)
    return g.add("Gemm", x, w, g.weight(SIDE), alpha=alpha, beta=beta, transB=turned)


def written_norm(g):
    x, axes = g.pick(), g.ints(-1)
    epsilon = g.const(g.random.choice((1e-5, 1e-12, 0)))
    if g.random.random() < 0.3:
        return g.add("Div", x, g.any("Clip Max", g.any("ReduceL2 ReduceL1", x, axes), epsilon))
    if g.random.random() < 0.2:
        raised = g.add("Exp", g.add("Sub", x, g.add("ReduceMax", x, axes)))
        return g.add("Div", raised, g.add("ReduceSum", raised, axes))
    if g.random.random() < 0.5:
        x = g.add("Sub", x, g.add("ReduceMean", x, axes))
    square = g.add("Mul", x, x) if g.random.random() < 0.5 else g.add("Pow", x, g.const(2))
    root = g.add(
        "Sqrt", g.any("Add Max Clip", g.any("ReduceMean ReduceSum", square, axes), epsilon)
    )
    if g.random.random() < 0.5:
        return g.add("Div", x, root)
    return g.add("Mul", x, g.add("Reciprocal", root))


def layer(g):
    x, vector = g.add("Reshape", g.pick(), g.ints(1, 2, 2, 4)), lambda: g.weight(2)
    window = {"kernel_shape": (2, 3), "pads": (0, 1, 1, 1)}
    made = g.random.choice(
        (
            lambda: g.add("Conv", x, g.weight(2, 2, 2, 3), vector(), **window),
            lambda: g.add("ConvTranspose", x, g.weight(2, 2, 2, 3), vector(), **window),
            lambda: g.add("MaxPool", x, **window),
            lambda: g.add("AveragePool", x, count_include_pad=g.random.randint(0, 1), **window),
            lambda: g.add("Expand", g.any("GlobalAveragePool GlobalMaxPool", x), g.ints(2, 4)),
            lambda: g.add("InstanceNormalization", x, vector(), vector()),
            lambda: g.add("BatchNormalization", x, vector(), vector(), vector(), vector()),
            lambda: g.add("LayerNormalization", x, g.weight(4), g.weight(4)),
            lambda: g.add("RMSNormalization", x, g.weight(4)),
            lambda: g.add("Attention", x, x, x),
            lambda: g.add("Resize", x, "", "", g.ints(1, 2, 8, 1), mode="linear"),
            lambda: g.add("Resize", x, "", "", g.ints(1, 2, 1, 8), mode="linear"),
        )
    )()
    return g.add("Reshape", made, g.ints(SIDE, SIDE))


def loop(g):
    count, go, state = g.name(), g.name(), g.name()

    def body():
        g.values = [*g.values[-2:], g.add("CastLike", g.square(count), "x")]
        last = g.any("Add Sub Mul Max", state, g.operand())
        g.values.append(last)
        last = g.random.choice((arithmetic, clip, choice))(g) if g.random.random() < 0.7 else last
        return [g.info(g.add("Identity", go), bool, ()), g.info(last)]

    inputs = [g.info(count, np.int64, ()), g.info(go, bool, ()), g.info(state)]
    trips = g.const(g.random.choice((0, 1, 2, 5, 40)), np.int64)
    return g.add("Loop", trips, g.const(True, bool), g.pick(), body=g.nested(inputs, body))


def branch(g):
    test = g.add("Less", g.add("ReduceMax", g.pick(), keepdims=0), g.weight())
    ways = [g.nested([], lambda: [g.info(arithmetic(g))]) for _ in range(2)]
    return g.add("If", test, then_branch=ways[0], else_branch=ways[1])


STEPS = [arithmetic] * 3 + [quotient, power, choice, cast, clip, reduction, running, product]
STEPS += [loop, branch, lambda g: g.any("Abs Neg Sign", g.pick())]
FLOAT_STEPS = [*STEPS, written_norm, layer, layer, *[lambda g: g.any(UNARY, g.pick())] * 7]

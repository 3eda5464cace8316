"""Small models that a plain conversion to float16 gets wrong, each with inputs that show it."""

from typing import NamedTuple

import numpy as np

from onnxtyped.proto import OperatorSetIdProto
from tests.passes.support import parse

LOW = float(np.finfo(np.float32).min)
_TYPES = {"f": "float", "i": "int64", "b": "bool"}


def array(value):
    value = np.asarray(value)
    return value.astype(np.float32) if value.dtype.kind == "f" else value


def noise(*shape, seed=0):
    return array(np.random.default_rng(seed).standard_normal(shape))


class Case(NamedTuple):
    body: str
    """It computes `y`. Functions may follow a `|`."""
    feeds: dict
    weights: dict
    result: str = "float"
    opset: int = 18

    def inputs(self):
        return {"side": array([[1.0, 2.0]])} | {k: array(v) for k, v in self.feeds.items()}

    def model(self):
        """With a layer on the side, which is always converted. A weight that is also in `feeds`
        can be fed."""
        given = ", ".join(
            f"{_TYPES[v.dtype.kind]}{list(v.shape) or ''} {name}"
            for name, v in self.inputs().items()
        )
        body, _, functions = self.body.partition("|")
        head = '<domain: "local", opset_import: ["": 18]>' * bool(functions)
        text = f"""g ({given}) => ({self.result}[] y, float[1,2] plain) {{
            plain = MatMul(side, turn)  {body} }} {head} {functions}"""
        weights = {name: array(value) for name, value in self.weights.items()}
        model = parse(text, self.opset, 10, turn=noise(2, 2), **weights)
        if "ai.onnx.ml" in body:
            model.proto.opset_import.append(OperatorSetIdProto(domain="ai.onnx.ml", version=3))
        return model


def case(body, feeds, result="float", opset=18, **weights):
    return Case(body, feeds, weights, result, opset)


ONE = {"x": [1.0, 0.5, 0.0]}
POLES = {
    "acos": case("c = Min(x, top)  a = Acos(c)  y = Mul(a, k)", {"x": [1.0]}, top=0.9999, k=70.0),
    "asin": case(
        "c = Max(x, end)  a = Asin(c)  b = Add(a, h)  y = Mul(b, k)",
        {"x": [-1.0]},
        end=-0.9999,
        h=1.5,
        k=9.0,
    ),
    "acosh": case("c = Max(x, end)  y = Acosh(c)", {"x": [0.0]}, end=1.0003),
    "atanh of tanh": case("t = Tanh(x)  y = Atanh(t)", {"x": [5.0, -4.5]}),
    "log of 1 - sigmoid": case(
        "s = Sigmoid(x)  r = Sub(one, s)  y = Log(r)", {"x": [9.0]}, one=1.0
    ),
    "log of softmax": case("s = Softmax(x)  y = Log(s)", {"x": [0.0, 25.0]}),
    "log of an input": case("y = Log(x)", {"x": [1e-9, 1.0]}),
    "reciprocal": case(
        "c = Min(x, top)  r = Sub(one, c)  y = Reciprocal(r)", ONE, top=0.9993, one=1.0
    ),
    "root": case(
        "c = Min(x, top)  r = Sub(one, c)  y = Sqrt(r)", {"x": [1.0]}, top=0.9999, one=1.0
    ),
    "negative power": case("s = Add(x, eps)  y = Pow(s, p)", ONE, eps=1e-9, p=-0.25),
    "high power": case("y = Pow(rate, x)", {"x": [250.0]}, rate=0.99977),
    "margin from a large number": case(
        "c = Min(x, top)  r = Sub(end, c)  y = Log(r)", {"x": [600.0]}, top=511.9, end=512.0
    ),
    "quiet squares": case(
        "t = Tanh(x)  s = Mul(t, t)  m = ReduceMean(s)  y = Log(m)", {"x": [1e-4, -1e-4]}
    ),
    "bank of filters": case(
        "a = Abs(x)  m = MatMul(a, bank)  y = Log(m)", {"x": [[1e-9, 1e-8]]}, bank=[[0.5], [0.5]]
    ),
}

STD = [0.5, 1e-8, 2.0]
HOLE = {"x": [1.0, 0.0, -1.0]}
CONSTANTS = {
    "moved": case(
        "t = Transpose(std)  r = Reshape(t, flat)  y = Div(x, r)", HOLE, std=[STD], flat=[3]
    ),
    "in a node": case("k = Constant<value_floats = [0.5, 1e-8, 2.0]>()  y = Div(x, k)", HOLE),
    "looked up": case("k = Gather(std, i)  y = Div(x, k)", HOLE | {"i": [0, 1, 2]}, std=STD),
    "a default": case("y = Div(x, std)", HOLE | {"std": STD}, std=STD),
    "passed to a function": case(
        "y = local.F(x, std) | F (a, b) => (c) { c = Div(a, b) }", HOLE, std=STD
    ),
    "an attribute of a function": case(
        """y = local.F<eps = 1e-9>(x) | F <eps> (a) => (c) {
            k = Constant<value_float: float = @eps>()  b = Abs(a)  s = Add(b, k)  c = Log(s) }""",
        HOLE,
    ),
    "from a branch": case(
        """k = If(c) <then_branch = t () => (float[3] p) { p = Identity(std) },
            else_branch = e () => (float[3] q) { q = Abs(x) }>  y = Div(x, k)""",
        HOLE | {"c": True},
        std=STD,
    ),
    "in a large table": case(
        "y = Div(x, std)", {"x": np.zeros((40, 40))}, std=np.where(np.eye(40), 1e-8, 1)
    ),
    "a tiny factor among others": case("y = Mul(x, k)", {"x": [0.0, 200.0]}, k=[1.0, 1e-8]),
    "a tiny factor for large data": case("a = Abs(x)  y = Mul(a, k)", {"x": [1e6]}, k=1e-6),
    "a margin between constants": case(
        "r = Sub(one, near)  y = Div(x, r)", HOLE, one=1.0, near=0.9999
    ),
    "a large divisor": case("a = Neg(x)  y = Div(a, k)", {"x": [1e5]}, k=5000.0),
    "a large mean": case("a = Abs(x)  y = Sub(a, k)", {"x": [2025.3]}, k=2025.0),
    "tiny weights": case("y = MatMul(x, w)", {"x": noise(1, 40)}, w=noise(40, 40) * 1e-8),
    "large weights": case(
        "a = MatMul(x, w)  y = Relu(a)", {"x": [[30.0, 1.0]]}, w=[[5000.0], [-1.0]]
    ),
    "large data through layers": case(
        "a = Mul(x, k)  b = MatMul(a, w)  c = MatMul(b, w)  y = Abs(c)",
        {"x": noise(1, 4)},
        k=1e6,
        w=noise(4, 4),
    ),
    "a quiet channel": case(
        "y = BatchNormalization<epsilon = 1e-12>(x, s, z, z, v)",
        {"x": [[1.0, 1e-3]]},
        s=[1.0, 1.0],
        z=[0.0, 0.0],
        v=[1.0, 2e-8],
    ),
}


def loop(step):
    return f"""y = Loop(n, go, start) <body = b (int64 i, bool c, float[] s)
        => (bool d, float[] t) {{ d = Identity(c)  {step} }}>"""


def steps(count, **more):
    return {"n": count, "go": True} | more


TURN = [[np.cos(0.015), np.sin(0.015)], [-np.sin(0.015), np.cos(0.015)]]
SUMS = {
    "small steps": case(
        loop("e = Mul(x, dt)  t = Add(s, e)"), steps(300, x=1.0), start=1.0, dt=4e-4
    ),
    "decay": case(loop("g = Sigmoid(x)  t = Mul(s, g)"), steps(400, x=8.5), start=1.0),
    "rotation": case(loop("t = MatMul(s, w)"), steps(500, start=[[1.0, 0.0]]), w=TURN),
    "in a function": case(
        loop("t = local.F(s, x)") + "| F (a, b) => (c) { c = Add(a, b) }",
        steps(300, x=0.25),
        start=600.0,
    ),
    "in a branch": case(
        loop("""t = If(c) <then_branch = p () => (float u) { u = Add(s, x) },
            else_branch = q () => (float v) { v = Identity(s) }>"""),
        steps(300, x=0.25),
        start=600.0,
    ),
    "scan": case(
        """y = Scan(start, x) <num_scan_inputs = 1,
            body = b (float s, float e) => (float t) { t = Sub(s, e) }>""",
        {"x": np.full(300, 0.1)},
        start=600.0,
    ),
    "running sum": case("t = Tanh(x)  y = CumSum(t, axis)", {"x": np.full(5000, 9.0)}, axis=0),
    "sum down a column": case(
        "t = Tanh(x)  y = ReduceSum(t, axes)", {"x": np.full((5000, 2), 9.0)}, axes=[0]
    ),
    "long product": case("s = Sigmoid(x)  y = ReduceProd(s)", {"x": np.full(900, 8.5)}),
    "cell": case(
        "h, y = LSTM<hidden_size = 1>(x, w, r)",
        {"x": np.ones((300, 1, 1))},
        w=[[[9.0], [9.0], [8.5], [0.002]]],
        r=np.zeros((1, 4, 1)),
    ),
}

TIE = {"x": [[1.0, 1.0003, 0.9]]}
TREE = """y = ai.onnx.ml.TreeEnsembleRegressor<n_targets = 1, nodes_treeids = [0, 0, 0],
    nodes_nodeids = [0, 1, 2], nodes_featureids = [0, 0, 0], nodes_values = [1.0002, 0.0, 0.0],
    nodes_modes = ["BRANCH_LEQ", "LEAF", "LEAF"], nodes_truenodeids = [1, 0, 0],
    nodes_falsenodeids = [2, 0, 0], target_treeids = [0, 0], target_nodeids = [1, 2],
    target_ids = [0, 0], target_weights = [1.0, 2.0]>(b)"""
DECISIONS = {
    "threshold": case("a = Abs(x)  y = Greater(a, k)", TIE, "bool", k=1.0001),
    "sign of a difference": case("a = Sub(x, k)  y = Greater(a, z)", TIE, "bool", k=1.0001, z=0.0),
    "near tie": case("s = Softmax(x)  y = ArgMax<axis = 1>(s)", TIE, "int64"),
    "scores of a layer": case(
        "a = Abs(x)  s = MatMul(a, w)  v, y = TopK(s, k)", TIE, "int64", w=np.eye(3), k=[1]
    ),
    "tree": case(f"a = Abs(x)  b = MatMul(a, w)  {TREE}", TIE, w=[[0.0], [1.0], [0.0]]),
    "floor": case("a = Mul(x, k)  y = Floor(a)", {"x": [0.9999]}, k=2.0),
    "remainder": case("a = Abs(x)  y = Mod<fmod = 1>(a, k)", {"x": [255.95]}, k=1.0),
    "narrow integer": case("a = Mul(x, k)  y = Cast<to = 2>(a)", {"x": [0.9999]}, "uint8", k=10.0),
    "code": case("a = Abs(x)  y = QuantizeLinear(a, s)", {"x": [2.5004]}, "uint8", opset=19, s=1.0),
    "index from two layers": case(
        "a = MatMul(x, w)  b = MatMul(a, w)  i = Cast<to = 7>(b)  y = Gather(table, i)",
        {"x": [[2.9999]]},
        w=[[1.0]],
        table=[1.0, 2.0, 3.0, 4.0],
    ),
    "grid": case(
        "g = Neg(x)  y = GridSample(image, g)",
        {"x": [[[[0.70013, 0.0]]]]},
        opset=20,
        image=np.arange(4000.0).reshape(1, 1, 1, -1) % 2,
    ),
    "nearest of many": case(
        "d = Sub(x, book)  a = Abs(d)  s = ReduceMax<keepdims = 0>(a, axes)  y = ArgMin(s)",
        {"x": [[0.0]]},
        "int64",
        book=np.linspace(1.0004, 1, 2048).reshape(-1, 2),
        axes=[1],
    ),
}

RATES = 10000 ** (-np.arange(32) / 32)
ANGLES = {
    "time step": case("a = Mul(x, rates)  y = Cos(a)", {"x": [987.3]}, rates=RATES),
    "features": case(
        "s = Mul(x, k)  a = MatMul(s, w)  y = Sin(a)",
        {"x": noise(1, 40)},
        k=1.1,
        w=noise(40, 40) * 9,
    ),
    "magnified": case(
        "a = MatMul(x, w)  b = MatMul(a, w)  c = Mul(b, k)  y = Sin(c)",
        {"x": noise(1, 4)},
        w=noise(4, 4),
        k=200.0,
    ),
    "summed after two layers": case(
        "a = MatMul(x, w)  b = MatMul(a, w)  c = CumSum(b, axis)  y = Sin(c)",
        {"x": np.full((900, 1), 1.3)},
        w=[[1.1]],
        axis=0,
    ),
    "summed in a loop": case(
        "a = MatMul(x, w)  b = MatMul(a, w)"
        + loop("t = Add(s, b)").replace("y =", " p =", 1)
        + "y = Sin(p)",
        steps(300, x=[[1.3]]),
        w=[[1.7]],
        start=[[0.0]],
    ),
}

COUNTS = {
    "difference": case(
        "f = Cast<to = 1>(i)  g = Cast<to = 1>(j)  y = Sub(f, g)", {"i": [70001], "j": [70000]}
    ),
    "stored": case("f = Cast<to = 1>(i)  y = Sub(f, x)", {"x": [4096.0]}, i=[4099]),
    "among features": case(
        """f = Cast<to = 1>(i)  c = Concat<axis = 1>(f, x)
            a = MatMul(c, w)  b = MatMul(a, w)  y = Abs(b)""",
        {"i": [[900000]], "x": [[1.0]]},
        w=noise(2, 2),
    ),
    "into layers": case(
        "f = Cast<to = 1>(i)  a = MatMul(f, w)  y = MatMul(a, w)",
        {"i": [[900000, 1]]},
        w=noise(2, 2),
    ),
}

MASKED = {"x": [[1.0, 2.0], [1.0, 1.0]], "mask": [[0.0, LOW], [LOW, LOW]]}
MASKS = {
    "moved": case(
        "m = Unsqueeze(mask, axes)  s = MatMul(x, x)  a = Add(s, m)  y = Softmax(a)",
        MASKED,
        axes=[0],
    ),
    "in a function": case(
        "y = local.F(x, mask) | F (a, b) => (c) { s = Add(b, a)  c = LogSoftmax(s) }", MASKED
    ),
    "for attention": case(
        "q = Reshape(x, shape)  y = Attention(q, q, q, mask)",
        MASKED | {"mask": [[0.0, -1e5], [-1e5, -1e5]]},
        opset=23,
        shape=[1, 1, 2, 2],
    ),
    "that fits": case(
        "m = Where(hidden, low, zero)  s = MatMul(x, x)  a = Add(s, m)  y = Softmax(a)",
        {"x": MASKED["x"], "hidden": [[False, True], [True, True]]},
        low=-1e4,
        zero=0.0,
    ),
    "from ones and zeros": case(
        "r = Sub(one, mask)  m = Mul(r, low)  a = Add(x, m)  y = Softmax(a)",
        MASKED | {"mask": [[1.0, 0.0], [0.0, 0.0]]},
        one=1.0,
        low=LOW,
    ),
}

TWELVES = np.full((1, 512), 12.0)
OVERFLOWS = {
    "a Gram matrix": case(
        "t = Transpose(x)  g = MatMul(x, t)  y = Div(g, n)", {"x": TWELVES}, n=512.0
    ),
    "a long product": case(
        "t = Transpose(x)  g = MatMul(x, t)  y = Mul(g, k)", {"x": np.full((1, 4096), 5.0)}, k=0.1
    ),
    "product of norms": case("p = ReduceL2(x)  q = ReduceL1(x)  y = Mul(p, q)", {"x": TWELVES}),
    "dot product": case(
        "t = Transpose(z)  d = MatMul(x, t)  p = ReduceL2(x)  y = Div(d, p)",
        {"x": TWELVES, "z": TWELVES},
    ),
    "length": case('d = Einsum<equation = "ij,ij->i">(x, x)  y = Sqrt(d)', {"x": TWELVES}),
    "exponential into a layer": case(
        "e = Exp(x)  a = MatMul(e, w)  y = Neg(a)", {"x": [[12.0, 1.0]]}, w=[[1.0], [-1.0]]
    ),
    "a large scale": case(
        "n = InstanceNormalization(x, s, s)  y = Neg(n)", {"x": [[[1.0, -1.0]]]}, s=[5e4]
    ),
    "cube": case("s = Mul(x, x)  c = Mul(s, x)  d = Mul(c, k)  y = Tanh(d)", {"x": [50.0]}, k=1e-5),
    "inverse variance": case(
        "s = Mul(z, z)  e = Add(s, eps)  w = Div(x, e)  n = Neg(w)  y = Asinh(n)",
        {"x": [1.0], "z": [0.0]},
        eps=1e-6,
    ),
}

TIMES = {"x": [9000.2, 9000.9, 9001.3]}
DIFFERENCES = {
    "steps": case("a = Gather(x, i)  b = Gather(x, j)  y = Sub(a, b)", TIMES, i=[1, 2], j=[0, 1]),
    "centred": case("m = ReduceMin(x)  y = Sub(x, m)", TIMES),
}
KINDS = {
    "difference": DIFFERENCES,
    "pole": POLES,
    "constant": CONSTANTS,
    "sum": SUMS,
    "decision": DECISIONS,
    "angle": ANGLES,
    "count": COUNTS,
    "mask": MASKS,
    "overflow": OVERFLOWS,
}
CASES = {f"{kind}: {name}": each for kind, cases in KINDS.items() for name, each in cases.items()}

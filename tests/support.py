"""Small models and helpers that the tests share."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime

import onnxtyped as ot
from onnxtyped import build, proto
from onnxtyped.ops import v21

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared" / "data"
SAMPLE = ROOT / "onnxtyped" / "edges.onnx"

PAIR = ot.TensorType(ot.DataType.FLOAT, (2,))
FLAG = ot.TensorType(ot.DataType.BOOL, ())
COUNT = ot.TensorType(ot.DataType.INT64, ())


def floats(*values):
    return np.array(values, np.float32)


def varint(value):
    value &= (1 << 64) - 1
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def nested(number, content):
    """A length-delimited field."""
    return varint(number << 3 | 2) + varint(len(content)) + content


def unchecked(nodes, inputs=None, outputs=None, initializers=None, opset=21):
    """A model from `x` to `y` that may be invalid."""
    graph = build.graph(
        nodes,
        inputs={"x": PAIR} if inputs is None else inputs,
        outputs={"y": PAIR} if outputs is None else outputs,
        initializers=initializers,
    )
    opsets = {"": opset} if isinstance(opset, int) else opset
    imports = [proto.OperatorSetIdProto(domain=d, version=v) for d, v in opsets.items()]
    return ot.Model(proto.ModelProto(ir_version=10, graph=graph.proto, opset_import=imports))


def adder(size=4096):
    """y = x + w + v, with two weights of `size` floats."""
    vector = ot.TensorType(ot.DataType.FLOAT, (size,))
    nodes = [v21.Add.make("x", "w", outputs=["s"]), v21.Add.make("s", "v", outputs=["y"])]
    weights = {"w": np.arange(size, dtype=np.float32), "v": np.full(size, 0.5, np.float32)}
    return unchecked(nodes, {"x": vector}, {"y": vector}, weights)


def branching():
    """An If whose branches capture `a` and each own a `k`, then a Loop with its own `x`."""

    def branch(operator, k):
        node = operator.make("a", "k", outputs=["r"])
        return build.graph([node], inputs={}, outputs={"r": PAIR}, initializers={"k": floats(k, k)})

    body = build.graph(
        [v21.Identity.make("go", outputs=["again"]), v21.Add.make("x", "w", outputs=["next"])],
        inputs={"i": COUNT, "go": FLAG, "x": PAIR},
        outputs={"again": FLAG, "next": PAIR},
    )
    branches = {"then_branch": branch(v21.Add, 1), "else_branch": branch(v21.Mul, 3)}
    nodes = [
        v21.Relu.make("x", outputs=["a"], name="relu"),
        v21.If.make("c", outputs=["b"], **branches),
        v21.Constant.make(outputs=["n"], value_int=2),
        v21.Loop.make("n", None, "b", outputs=["y"], body=body, name="loop"),
    ]
    model = unchecked(nodes, {"x": PAIR, "c": FLAG}, initializers={"w": floats(10, 20)})
    model.graph.proto.value_info = build.graph([], inputs={"a": PAIR}, outputs={}).proto.input
    return model


def parse(text, opsets='"": 21', ir_version=10):
    """A model from ONNX's text syntax, without its header."""
    header = f"<ir_version: {ir_version}, opset_import: [{opsets}]>"
    return ot.from_onnx(onnx.parser.parse_model(header + text))


def session(model):
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 4
    source = ot.encode(model) if isinstance(model, ot.Model) else str(model)
    return onnxruntime.InferenceSession(source, options, ["CPUExecutionProvider"])


def run(model, feed):
    return session(model).run(None, feed)


def assert_valid(model, *, full=False):
    onnx.checker.check_model(ot.encode(model), full_check=full)
    assert [problem for problem in ot.check(model) if problem.severity == "error"] == []


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)

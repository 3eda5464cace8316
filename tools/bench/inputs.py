"""Made-up models for the benchmark."""

import math
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

import onnxtyped as ot
from onnxtyped import build, expr, proto
from onnxtyped.expr import Var, float32
from onnxtyped.expr import v21 as op
from onnxtyped.ops import v21

_ROW = ot.TensorType(ot.DataType.FLOAT, ("n", 4))


def _save(path: Path, graph: ot.Graph) -> Path:
    imports = [proto.OperatorSetIdProto(version=21)]
    ot.save(proto.ModelProto(ir_version=10, graph=graph.proto, opset_import=imports), path)
    return path


def chain(count: int) -> ot.Model:
    """`count` nodes in a line. Every other one has a weight, and each value a declared type."""
    nodes, weights = [], {}
    for i in range(count):
        if i % 2:
            nodes.append(v21.Add.make(f"v{i}", f"w{i}", outputs=[f"v{i + 1}"], name=f"n{i}"))
            weights[f"w{i}"] = np.full(4, i, np.float32)
        else:
            nodes.append(
                v21.LeakyRelu.make(f"v{i}", outputs=[f"v{i + 1}"], name=f"n{i}", alpha=0.5)
            )
    graph = build.graph(
        nodes, inputs={"v0": _ROW}, outputs={f"v{count}": _ROW}, initializers=weights
    )
    inner = build.graph([], inputs={f"v{i}": _ROW for i in range(1, count)}, outputs={})
    graph.proto.value_info = inner.proto.input
    return build.model(graph, opset=21)


def gelu(x: Var[float32]) -> Var[float32]:
    return x * (op.Erf(x / math.sqrt(2)) + 1) * 0.5


def gelus(count: int) -> ot.Model:
    """About `count` nodes: written-out GELUs with a Tanh after each."""
    x = expr.input("x", np.float32, ("batch", 8))
    for _ in range(count // 6):
        x = op.Tanh(gelu(x))
    return expr.model({"y": x})


def layers(count: int) -> ot.Model:
    """About `count` nodes that share one weight."""
    x, weight = expr.input("x", np.float32, ("batch", 8)), expr.const(np.eye(8, dtype=np.float32))
    for _ in range(count // 4):
        x = op.Add(op.Relu(op.Mul(op.MatMul(x, weight), x)), x)
    return expr.model({"y": x})


def calls(count: int) -> ot.Model:
    """`count` calls in a line of a function of one node."""
    imports = [proto.OperatorSetIdProto(domain="", version=21)]
    body = [v21.Neg.make("a", outputs=["b"])]
    function = proto.FunctionProto(
        name="F", domain="own", input=["a"], output=["b"], node=body, opset_import=imports
    )
    nodes = [build.node("F", [f"v{i}"], [f"v{i + 1}"], domain="own") for i in range(count)]
    graph = build.graph(nodes, inputs={"v0": _ROW}, outputs={f"v{count}": _ROW})
    return build.model(graph, opset={"": 21, "own": 1}, functions=[function])


def quantized(count: int) -> ot.Model:
    """About `count` nodes: products with an 8-bit weight of their own each."""
    nodes = []
    stored: dict[str, ArrayLike] = {"scale": np.float32(0.5), "zero": np.int8(0)}
    for i in range(count // 2):
        stored[f"q{i}"] = np.eye(4, dtype=np.int8)
        nodes.append(v21.DequantizeLinear.make(f"q{i}", "scale", "zero", outputs=[f"w{i}"]))
        nodes.append(v21.MatMul.make(f"v{i}", f"w{i}", outputs=[f"v{i + 1}"]))
    outputs = {f"v{count // 2}": _ROW}
    graph = build.graph(nodes, inputs={"v0": _ROW}, outputs=outputs, initializers=stored)
    return build.model(graph, opset=21)


def products(count: int) -> ot.Model:
    """About `count` nodes, in layers with a weight each, and with a batch of 1 baked in."""
    nodes = []
    stored: dict[str, ArrayLike] = {"shape": np.array([1, 32])}
    random = np.random.default_rng(0)
    for i in range(count // 4):
        stored[f"w{i}"] = random.normal(size=(32, 32)).astype(np.float32) / 8
        for operator, reads, written in (
            ("MatMul", [f"v{i}", f"w{i}"], f"p{i}"),
            ("Tanh", [f"p{i}"], f"t{i}"),
            ("Add", [f"t{i}", f"v{i}"], f"s{i}"),
            ("Reshape", [f"s{i}", "shape"], f"v{i + 1}"),
        ):
            nodes.append(build.node(operator, reads, [written], name=f"/layers.{i}/{operator}"))
    row = ot.TensorType(ot.DataType.FLOAT, (1, 32))
    outputs = {f"v{count // 4}": row}
    graph = build.graph(nodes, inputs={"v0": row}, outputs=outputs, initializers=stored)
    return build.model(graph, opset=21)


def functions(count: int) -> ot.Model:
    """A chain of half as many nodes, and a function of one node for each of the other half."""
    model, imports = chain(count // 2), [proto.OperatorSetIdProto(domain="", version=21)]
    model.proto.opset_import.append(proto.OperatorSetIdProto(domain="own", version=1))
    for i in range(count // 2):
        function = proto.FunctionProto(name=f"F{i}", domain="own", input=["a"], output=["b"])
        function.node, function.opset_import = [v21.Neg.make("a", outputs=["b"])], list(imports)
        model.proto.functions.append(function)
        model.graph.proto.node.append(build.node(f"F{i}", ["v0"], [f"f{i}"], domain="own"))
    return model


def branches(count: int) -> ot.Model:
    """About `count` nodes: Ifs on a constant, whose branches all use the same inner name."""

    def branch(operator: str, read: str) -> ot.Graph:
        return build.graph([build.node(operator, [read], ["t"])], inputs={}, outputs={"t": _ROW})

    nodes = []
    for i in range(count // 3):
        both = {"then_branch": branch("Tanh", f"v{i}"), "else_branch": branch("Neg", f"v{i}")}
        nodes.append(build.node("If", ["c"], [f"v{i + 1}"], attributes=both))
    outputs = {f"v{count // 3}": _ROW}
    graph = build.graph(nodes, inputs={"v0": _ROW}, outputs=outputs, initializers={"c": np.True_})
    return build.model(graph, opset=21)


def fan(count: int) -> ot.Model:
    """`count` equal nodes that feed one Sum."""
    names = [f"t{i}" for i in range(count)]
    nodes = [v21.Tanh.make("x", outputs=[name]) for name in names]
    nodes.append(build.node("Sum", names, ["y"]))
    return build.model(build.graph(nodes, inputs={"x": _ROW}, outputs={"y": _ROW}), opset=21)


def follow_edges(model: ot.Model) -> object:
    return [(v.producer, v.consumers, v.declared) for n in model.graph.nodes for v in n.inputs if v]


def weights(path: Path, dtype: str, count: int, *, raw: bool = False) -> Path:
    """One initializer. Integers span their type, so an INT8's entries take 1 or 10 bytes."""
    random = np.random.default_rng(0)
    values = random.integers(-128, 128, count) if dtype == "int8" else random.normal(size=count)
    tensor = ot.Tensor.from_numpy(values.astype(dtype), raw=raw)
    return _save(path, build.graph([], inputs={}, outputs={}, initializers={"w": tensor}))


def forest(path: Path, count: int) -> Path:
    """A tree ensemble with `count` tree nodes, in trees of 1,000."""
    random, ids = np.random.default_rng(0), np.arange(count) % 1000
    attributes = {
        "nodes_treeids": (np.arange(count) // 1000).tolist(),
        "nodes_nodeids": ids.tolist(),
        "nodes_featureids": random.integers(0, 100, count).tolist(),
        "nodes_truenodeids": np.where(ids < 499, 2 * ids + 1, 0).tolist(),
        "nodes_falsenodeids": np.where(ids < 499, 2 * ids + 2, 0).tolist(),
        "nodes_values": random.normal(size=count).tolist(),
        "nodes_modes": np.where(ids < 499, "BRANCH_LEQ", "LEAF").tolist(),
    }
    node = build.node(
        "TreeEnsembleRegressor", ["x"], ["y"], domain="ai.onnx.ml", attributes=attributes
    )
    return _save(path, build.graph([node], inputs={"x": _ROW}, outputs={"y": _ROW}))

"""A downstream script. Both checkers must accept it and infer exactly these types."""

from collections.abc import Iterator
from typing import Literal, assert_type

import numpy as np
import onnx
from numpy.typing import NDArray

import onnxtyped as ot
from onnxtyped import edit, ops, proto, tables


class Fused(ops.Operator, domain="com.example"):
    bias = ops.input_at(1, optional=True)
    alpha = ops.attribute(float, default=1.0)
    axes = ops.attribute(tuple[int, ...])
    beta: ops.Member[float] = ops.attribute(float, default=0.0)


def assign(conv: ops.Conv, squeeze: ops.Squeeze, fused: Fused) -> ops.Member[object]:
    conv.strides = (2, 2)
    conv.pads = None
    conv.auto_pad = "VALID"
    del conv.group
    squeeze.axes = (0,)
    fused.alpha = 2
    fused.axes = None
    return ops.Conv.strides


def use(path: str) -> None:
    with ot.load(path, lazy=True) as model:
        assert_type(model.find(ops.Conv), Iterator[ops.Conv])
        assert_type(model.weights["w"].numpy(), NDArray[np.generic])
        assert_type(model.weights["w"].numpy(np.float32), NDArray[np.float32])
        assert_type(model.graph.nodes[0].inputs[0], ot.Value | None)
        assert_type(tables.nodes(model)[0].inputs, tuple[str, ...])
        assert_type(edit.extract(model, outputs=["y"]), ot.Model)
        assert_type(ot.check(model)[0].severity, Literal["error", "warning"])
        assert_type(ot.from_onnx(ot.to_onnx(model)), ot.Model)
        assert_type(ot.to_onnx(model.weights["w"]), onnx.TensorProto)
        assert_type(ot.from_onnx(onnx.TensorProto()), ot.Tensor)
        for node in model.graph.nodes:
            narrow(node)
    assert_type(ot.load_data(path, ot.SequenceData), ot.SequenceData)
    assert_type(ot.decode(proto.TensorProto, b"").data_type, ot.DataType | None)
    assert_type(proto.TensorProto(dims=[1], float_data=[0.5]).float_data, list[float])
    assert_type(ops.ml.v3.Binarizer.make("x", outputs=["y"]), proto.NodeProto)


def extras(model: ot.Model) -> None:
    ot.plot.weight(model.weights["w"]).savefig("w.png")
    print(tables.nodes(model).to_pandas().head()["name"])


def narrow(node: ot.Node) -> None:
    match ops.view(node, Fused, ops.ms.MatMulNBits):
        case ops.Conv() as conv:
            assert_type(conv.auto_pad, Literal["NOTSET", "SAME_UPPER", "SAME_LOWER", "VALID"])
            assert_type(conv.group, int)
            assert_type(conv.W, ot.Value)
        case ops.Cast(to=to):
            assert_type(to, ot.DataType)
        case ops.Squeeze(axes=axes):
            assert_type(axes, ot.Value | tuple[int, ...] | None)
            assert_type(ops.as_ints(axes), tuple[int, ...] | None)
        case ops.If() as branch:
            assert_type(branch.outputs, tuple[ot.Value, ...])
            assert_type(branch.then_branch, ot.Graph)
        case ops.ms.MatMulNBits() as packed:
            assert_type(packed.block_size, int)
            assert_type(packed.zero_points, ot.Value | None)
        case Fused() as fused:
            assert_type(fused.bias, ot.Value | None)
            assert_type(fused.alpha, float)
            assert_type(fused.axes, tuple[int, ...] | None)
        case _:
            assert_type(node.view(ops.v13.Squeeze), ops.v13.Squeeze | None)

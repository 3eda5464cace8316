"""Mutates valid files, and fails if we answer with anything but a value or an `OnnxError`."""

import argparse
import faulthandler
import inspect
import random
import resource
import sys
import tempfile
import traceback
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np

import onnxtyped as ot
from onnxtyped import draw, expr, ops, passes, proto, tables
from onnxtyped._tensors.to_numpy import numpy_dtype
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._wire.codec import read_message
from onnxtyped._wire.origin import Origin
from onnxtyped._wire.payload import Payload
from onnxtyped._wire.reader import Reader
from onnxtyped._wire.source import FileSource
from onnxtyped.expr import v21 as op
from tools.make_sample import make

_MEMORY = 3 << 30
_LIMITS = ot.Limits(dense_bytes=1 << 24)
_NUMBERS = [
    b"\0",
    b"\x7f",
    b"\x80",
    b"\xff\xff\xff\xff\x07",
    b"\xff" * 9 + b"\x01",
    b"\xff" * 8 + b"\x3f",
]


def _quantized_layer() -> ot.Model:
    """It has a quantised weight to find, and a shape computation to simplify."""
    x = expr.input("x", np.float32, ("batch", 2, 2))
    stored, scales = np.ones((4, 3), np.int8), np.full(3, 0.5, np.float32)
    weight = op.DequantizeLinear(expr.const(stored), expr.const(scales), axis=1)
    rows = op.Concat(op.Shape(x, end=1), expr.const(np.array([-1], np.int64)), axis=0)
    return expr.model({"y": op.MatMul(op.Reshape(x, rows), weight)})


def _seeds(folders: list[Path]) -> list[bytes]:
    model = make()
    seeds = [ot.encode(model), *[ot.encode(_quantized_layer())] * 4]
    for element in ELEMENTS.values():
        values = np.ones((2, 3)).astype(numpy_dtype(element) if element.bits else str)
        seeds += [ot.encode(ot.Tensor.from_numpy(values, "t", raw=raw)) for raw in (True, False)]
    seeds += [
        ot.encode(ot.SparseTensor.from_numpy(np.eye(3), coordinates=c)) for c in (True, False)
    ]
    seeds += [ot.encode(ot.from_python(v)) for v in ([np.ones(2), None], {1: [{"a": 2.0}]})]
    for raw in (True, False):  # large enough to stay undecoded, and on disk
        large = ot.Tensor.from_numpy(np.arange(-600, 600, dtype=np.int32), "large", raw=raw)
        model.graph.proto.initializer.append(large.proto)
        ot.Node(model.graph.proto.node[0]).set_attribute("long", list(range(2000)))
        seeds.append(ot.encode(model))
    files = (path for folder in folders for path in sorted(folder.rglob("*")))
    return seeds + [
        p.read_bytes()
        for p in files
        if p.suffix in (".onnx", ".pb") and 0 < p.stat().st_size < 30_000
    ]


def _mutate(chance: random.Random, seed: bytes) -> bytes:
    data = bytearray(seed)
    for _ in range(chance.choice((1, 1, 1, 2, 4))):
        at, kind = chance.randrange(len(data) + 1), chance.randrange(8)
        if kind < 4:
            data[at : at + 1] = bytes([chance.randrange(256 if kind < 2 else 32)])
        elif kind == 4:
            data[at : at + 1] = chance.choice(_NUMBERS)
        elif kind == 5:
            del data[at : at + chance.choice((1, 4, len(data)))]
        else:
            start = chance.randrange(len(data) + 1)
            data[at : at + 8 * (kind == 6)] = data[start : start + 8]
    return bytes(data)


def _outcome(action: Callable[[], object]) -> object:
    try:
        return action()
    except ot.OnnxError as error:
        return error


def _use_model(data: bytes) -> None:
    model = ot.load(data, limits=_LIMITS)
    assert ot.decode(proto.ModelProto, ot.encode(model)) == model.proto
    for tensor in (*model.tensors(), *model.graph.sparse_initializers.values()):
        _outcome(tensor.numpy)
    for node in model.walk():
        view = ops.view(node)
        for name, _ in inspect.getmembers(type(view), lambda m: isinstance(m, ops.Member)):
            _outcome(lambda: getattr(view, name))  # noqa: B023  (called at once)
    for table in (tables.nodes, tables.signature, tables.weights, tables.operators):
        str(table(model))
    for action in (
        ot.check,
        draw.dot,
        ot.bind,
        ot.Model._repr_html_,
        lambda m: ot.diff(m, m.copy()),
    ):
        action(model)
    _outcome(lambda: ot.encode(ot.infer_shapes(model)))
    str(_outcome(lambda: tables.cost(model)))
    for row in tables.quantized(model):
        _outcome(row.dequantize)
    _simplify(model)


def _simplify(model: ot.Model) -> None:
    before = ot.encode(model)
    if isinstance(_outcome(lambda: passes.simplify(model)), ot.OnnxError):
        assert ot.encode(model) == before, "a refused pass changed the model"
    else:
        ot.load(ot.encode(model))


def _compare_lazy(data: bytes, path: Path) -> None:
    path.write_bytes(data)
    source = FileSource(str(path), "", hold=True)
    eager, lazy = (
        _outcome(lambda: bytes(read_message(proto.ModelProto, content, Reader(Origin()))))  # noqa: B023
        for content in (Payload.of(data), Payload(source, 0, len(data)))
    )
    assert repr(eager) == repr(lazy), "lazy and eager reading disagree"


def _try(data: bytes, path: Path) -> str:
    model = _outcome(lambda: _use_model(data))
    value = _outcome(lambda: ot.to_python(ot.load_data(data, limits=_LIMITS)))
    _outcome(lambda: ot.Tensor(ot.decode(proto.TensorProto, data)).numpy())
    if len(data) > 4096:
        _compare_lazy(data, path)
    return "model" if model is None else "refused" if isinstance(value, ot.OnnxError) else "value"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="more .onnx and .pb files to mutate")
    parser.add_argument("--count", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    seeds, outcomes = _seeds(arguments.folders), Counter[str]()
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    with tempfile.TemporaryDirectory() as work:
        for number in range(arguments.count):
            faulthandler.dump_traceback_later(60, exit=True)  # a hang is a failure too
            chance = random.Random(f"{arguments.seed}/{number}")
            data = _mutate(chance, chance.choice(seeds))
            try:
                outcomes[_try(data, Path(work, "mutant.onnx"))] += 1
            except Exception:
                outcomes["crashed"] += 1
                print(
                    f"mutant {number}: {data[:200].hex()}\n{traceback.format_exc(-3)}", flush=True
                )
    print(", ".join(f"{count:,} {outcome}" for outcome, count in sorted(outcomes.items())))
    sys.exit(bool(outcomes["crashed"]))


if __name__ == "__main__":
    main()

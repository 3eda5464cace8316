"""Times `check`: Piper beside onnx's full checker, and growth on sound and on damaged chains.

Usage: python -m tools.bench.checking
"""

import gc
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import onnx

import onnxtyped as ot
from onnxtyped import build, proto
from tools import downloads

_T = TypeVar("_T")
_CHAINS = (3_000, 30_000)


def _seconds(make: Callable[[], _T], job: Callable[[_T], object], times: int = 1) -> float:
    """The least of several runs, each on a new model, so that no index is there yet."""
    taken = []
    for _ in range(times):
        subject = make()
        gc.collect()
        start = time.process_time()
        job(subject)
        taken.append(time.process_time() - start)
    return min(taken)


def _chain(count: int, damage: str) -> ot.Model:
    pair, triple = (ot.TensorType(ot.DataType.FLOAT, (size,)) for size in (2, 3))
    op_type = "Not" if damage == "wrong types" else "Neg"
    nodes = []
    for i in range(count // 2):
        other = f"gone{i}" if damage == "undefined names" else f"x{i}"
        nodes += [
            build.node(op_type, [other], [f"a{i}"]),
            build.node("Add", [f"x{i}", f"a{i}"], [f"x{i + 1}"]),
        ]
    graph = build.graph(
        nodes[::-1] if damage == "reversed" else nodes,
        inputs={"x0": pair},
        outputs={f"x{count // 2}": pair},
    )
    if damage == "stale shapes":
        stale = {f"a{i}": triple for i in range(count // 2)}
        graph.proto.value_info = build.graph([], inputs=stale, outputs={}).proto.input
    imports = [proto.OperatorSetIdProto(domain="", version=21)]
    return ot.Model(proto.ModelProto(ir_version=10, graph=graph.proto, opset_import=imports))


def main() -> None:
    path = downloads.model("piper")
    full_check = partial(onnx.checker.check_model, full_check=True)
    theirs = _seconds(partial(onnx.load, path), full_check, 5)
    print("| Checking Piper | onnxtyped | onnx's full checker | Ratio |")
    print("|---|---|---|---|")
    for label, shapes in (("`check(shapes=False)`", False), ("`check`", True)):
        ours = _seconds(partial(ot.load, path), partial(ot.check, shapes=shapes), 5)
        print(f"| {label} | {ours * 1e3:.0f} ms | {theirs * 1e3:.0f} ms | {ours / theirs:.2f} |")
    print(f"\n| Checking a chain | {_CHAINS[0]:,} nodes | {_CHAINS[1]:,} nodes | Growth |")
    print("|---|---|---|---|")
    for damage in ("sound", "wrong types", "stale shapes", "undefined names", "reversed"):
        small, large = (_seconds(partial(_chain, count, damage), ot.check) for count in _CHAINS)
        print(f"| {damage} | {small * 1e3:,.0f} ms | {large * 1e3:,.0f} ms | {large / small:.1f} |")


if __name__ == "__main__":
    main()

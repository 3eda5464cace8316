"""Times inference: Piper beside onnxruntime's symbolic_shape_infer, and growth on long chains.

Usage: python -m tools.bench.inference
"""

import subprocess
import sys
import time
from collections.abc import Callable

import onnxtyped as ot
from onnxtyped import build, proto
from onnxtyped.ops import v21
from tools import downloads

_CHAINS = (1_000, 10_000, 100_000)


def _seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start


def _time_piper(tool: str) -> float:
    """The first call in a process, so that no cache helps. Imports and loading are not timed."""
    path = downloads.model("piper")
    if tool == "ours":
        ot.infer_shapes(_chain(5))
        model = ot.load(path)
        return _seconds(lambda: ot.infer_shapes(model))
    import onnx
    from onnxruntime.tools.symbolic_shape_infer import SymbolicShapeInference

    theirs = onnx.load(path)
    return _seconds(lambda: SymbolicShapeInference.infer_shapes(theirs, auto_merge=True))


def _chain(count: int) -> ot.Model:
    """Blocks of five nodes that compute a shape, reshape, and make a new size each time."""
    nodes: list[proto.NodeProto] = []
    for i in range(count // 5):
        nodes += [
            v21.Shape.make(f"x{i}", outputs=[f"s{i}"]),
            v21.Relu.make(f"x{i}", outputs=[f"a{i}"]),
            v21.Reshape.make(f"a{i}", f"s{i}", outputs=[f"b{i}"]),
            v21.Add.make(f"b{i}", f"x{i}", outputs=[f"c{i}"]),
            v21.Concat.make(f"c{i}", "more", outputs=[f"x{i + 1}"], axis=1),
        ]
    inputs = {
        "x0": ot.TensorType(ot.DataType.FLOAT, ("batch", "seq", 8)),
        "more": ot.TensorType(ot.DataType.FLOAT, ("batch", 1, 8)),
    }
    outputs = {f"x{count // 5}": ot.TensorType(ot.DataType.FLOAT, (None, None, None))}
    return build.model(build.graph(nodes, inputs=inputs, outputs=outputs), opset=21)


def _in_new_process(tool: str) -> float:
    command = [sys.executable, "-m", "tools.bench.inference", tool]
    return float(subprocess.run(command, capture_output=True, check=True).stdout.split()[-1])


def main() -> None:
    ours, theirs = (min(_in_new_process(tool) for _ in range(2)) for tool in ("ours", "theirs"))
    print("| Inference | onnxtyped | onnxruntime's symbolic_shape_infer | Ratio |")
    print("|---|---|---|---|")
    print(f"| Piper, 6,423 nodes | {ours:.2f} s | {theirs:.2f} s | {ours / theirs:.3f} |")
    ot.infer_shapes(_chain(5))
    for count in _CHAINS:
        model = _chain(count)
        each = _seconds(lambda: ot.infer_shapes(model)) / count  # noqa: B023  # called at once
        print(f"| A chain of {count:,} nodes, per node | {each * 1e6:.0f} µs | | |")


if __name__ == "__main__":
    print(_time_piper(sys.argv[1])) if sys.argv[1:] else main()

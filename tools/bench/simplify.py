"""Compares `passes.simplify` with onnxslim: nodes left, other than Constants, and CPU time.

Usage: python -m tools.bench.simplify [FILE ...]

It takes MiniLM and Piper, then the files. Each run has a process of its own, and is timed after
the imports and the loading.
"""

import subprocess
import sys
import time
from pathlib import Path

import onnxtyped as ot
from tools import downloads

_RUNS = 3


def _computing(model: ot.Model) -> int:
    return sum(node.op_type != "Constant" for node in model.walk())


def _ours(path: Path) -> tuple[int, float]:
    ot.passes.simplify(ot.load(Path(ot.__file__).with_name("edges.onnx")))  # for its imports
    model = ot.load(path)
    start = time.process_time()
    ot.passes.simplify(model)
    seconds = time.process_time() - start
    return _computing(model), seconds


def _theirs(path: Path) -> tuple[int, float]:
    import onnx
    import onnxslim  # type: ignore[import-untyped]  # it has no py.typed

    onnxslim.slim(onnx.load(Path(ot.__file__).with_name("edges.onnx")))
    model = onnx.load(path)
    start = time.process_time()
    slimmed = onnxslim.slim(model)
    seconds = time.process_time() - start
    return _computing(ot.from_onnx(slimmed)), seconds


def _best(tool: str, path: Path) -> tuple[int, float]:
    command = [sys.executable, "-m", "tools.bench.simplify", tool, str(path)]
    runs = [subprocess.check_output(command, text=True).split()[-2:] for _ in range(_RUNS)]
    return min((int(nodes), float(seconds)) for nodes, seconds in runs)


def main() -> None:
    tools = {"--ours": _ours, "--theirs": _theirs}
    if sys.argv[1:] and sys.argv[1] in tools:
        print(*tools[sys.argv[1]](Path(sys.argv[2])))
        return
    print("| Model | Nodes | onnxtyped | onnxslim | onnxtyped | onnxslim | Share of the time |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for path in (downloads.model("minilm"), downloads.model("piper"), *map(Path, sys.argv[1:])):
        (left, ours), (their_left, theirs) = (_best(tool, path) for tool in tools)
        nodes = f"{_computing(ot.load(path, lazy=True)):,} | {left:,} | {their_left:,}"
        print(f"| {path.stem} | {nodes} | {ours:.2f} s | {theirs:.2f} s | {ours / theirs:.0%} |")


if __name__ == "__main__":
    main()

"""Compares onnxtyped with `onnx` and `onnx-ir`, and prints Markdown tables.

Each run is a fresh process with compiled bytecode, with imports timed apart. The libraries take
turns, and the best run counts. It needs the `bench` extra, and downloads its models once.
"""

import argparse
import compileall
import json
import math
import os
import platform
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

import onnxtyped as ot
import onnxtyped_generated.decoders
from tools import downloads
from tools.bench import inputs
from tools.bench.scaling import OPERATIONS

ROOT = Path(__file__).resolve().parent.parent
_LIBRARIES = ("onnx", "onnx-ir", "onnxtyped", "lazy")


class Best(NamedTuple):
    seconds: float
    memory: int
    result: object

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.1f} ms, {self.memory / 1e6:,.0f} MB"


def _measure(commands: Sequence[Sequence[str]], runs: int) -> list[Best]:
    """Runs the commands in turn, `runs` times over."""
    # The checkout goes last on the path, so that an installed build is the one measured.
    start = f"import sys, runpy; sys.path.append({str(ROOT)!r}); "
    start += "runpy.run_module(sys.argv.pop(1), run_name='__main__')"
    samples: list[list[Best]] = [[] for _ in commands]
    for _ in range(runs):
        for command, found in zip(commands, samples, strict=True):
            output = subprocess.check_output([sys.executable, "-P", "-c", start, *command])
            found.append(Best(**json.loads(output)))
    return [Best(min(s.seconds for s in f), min(s.memory for s in f), f[0].result) for f in samples]


def _row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def _header(*titles: str) -> None:
    print()
    _row(*titles)
    _row("---", *["---:"] * (len(titles) - 1))


def _compare(title: str, job: str, path: Path, runs: int) -> None:
    results = _measure([("tools.bench.jobs", lib, job, str(path)) for lib in _LIBRARIES], runs)
    theirs = results[0]
    for ours in results[2:]:
        same = ours.result == theirs.result
        if isinstance(ours.result, float) and isinstance(theirs.result, float):
            same = math.isclose(ours.result, theirs.result)
        if not same:
            sys.exit(f"{title}: onnxtyped got {ours.result}, but onnx {theirs.result}")
    ratios = (f"{r.seconds / theirs.seconds:.2f}×, {r.memory / 1e6:,.0f} MB" for r in results[1:])
    _row(title, f"{path.stat().st_size / 1e6:,.1f} MB" * (job != "import"), theirs, *ratios)


def _libraries(section: str, work: Path, runs: int) -> None:
    _header("Job", "File", "`onnx`", "`onnx-ir`", "onnxtyped", "`lazy=True`")
    densenet = downloads.backend_suite() / "light" / "light_densenet121.onnx"
    if section == "bulk":
        for field, dtype in (("float", "float32"), ("int32", "float16"), ("int32", "int8")):
            path = inputs.weights(work / "typed.onnx", dtype, 10_000_000)
            _compare(f"10 million {dtype} in `{field}_data`", "total", path, runs)
        path = inputs.forest(work / "forest.onnx", 1_000_000)
        _compare("Seven attributes of a million entries", "attributes", path, runs)
        return
    _compare("Walk DenseNet", "walk", densenet, runs * 3)
    if section == "models":
        for title in ("MiniLM", "Piper", "Kokoro"):
            _compare(f"Walk {title}", "walk", downloads.model(title.lower()), runs)
        _compare("Sum Kokoro's initializers", "total", downloads.model("kokoro"), runs)
        _compare("Annotate and save Kokoro", "annotate", downloads.model("kokoro"), runs)
        _compare("Import", "import", densenet, runs)


def _scaling(work: Path, runs: int) -> None:
    _header("Job", "Small", "Ten times as large", "Time ratio", "Memory ratio")
    chains = [work / f"{count}.onnx" for count in (10_000, 100_000)]
    for path in chains:
        ot.save(inputs.chain(int(path.stem)), path)
    blobs = [inputs.weights(work / f"b{n}.onnx", "float32", n, raw=True) for n in (10**7, 10**8)]
    for title, job, paths in (
        ("Walk 10,000 nodes", "walk", chains),
        ("Load 40 MB and sum it", "total", blobs),
        ("Load 40 MB and save it", "annotate", blobs),
    ):
        small, large = _measure(
            [("tools.bench.jobs", "onnxtyped", job, str(p)) for p in paths], runs
        )
        _row(
            title,
            small,
            large,
            f"{large.seconds / small.seconds:.1f}",
            f"{large.memory / small.memory:.1f}",
        )
    _header("Operation", "10,000 nodes", "100,000 nodes", "Ratio")
    for name in OPERATIONS:
        small, large = _measure([("tools.bench.scaling", name, str(p)) for p in chains], runs)
        times = (f"{best.seconds * 1000:,.0f} ms" for best in (small, large))
        _row(name, *times, f"{large.seconds / small.seconds:.1f}")


def main() -> None:
    sections = ["models", "bulk", "scaling"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=[*sections, "densenet"], help="run one section")
    parser.add_argument("--runs", type=int, default=5, help="runs of each job (default: 5)")
    arguments = parser.parse_args()
    for module in (ot, onnxtyped_generated):
        compileall.compile_dir(module.__path__[0], quiet=1)
    build = "pure Python" if onnxtyped_generated.decoders.__file__.endswith(".py") else "compiled"
    versions = ", ".join(
        f"{n} {metadata.version(n)}" for n in ("onnx", "protobuf", "onnx-ir", "numpy")
    )
    print(f"onnxtyped {ot.__version__} ({build}), Python {platform.python_version()}, {versions}")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    for section in [arguments.only] if arguments.only else sections:
        with tempfile.TemporaryDirectory(dir=downloads.cache()) as work:
            if section == "scaling":
                _scaling(Path(work), arguments.runs)
            else:
                _libraries(section, Path(work), arguments.runs)


if __name__ == "__main__":
    main()

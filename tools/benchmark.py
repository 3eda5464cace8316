"""Compares onnxtyped with its peers, and prints Markdown tables.

Each run is a fresh process with compiled bytecode, with imports timed apart. The libraries take
turns, and the least CPU time counts. It needs the `bench` extra, and downloads its models
once.
"""

import argparse
import compileall
import json
import math
import os
import platform
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

import onnxtyped as ot
import onnxtyped_generated.decoders
from tools import downloads
from tools.bench import checker, inputs, peers
from tools.bench.scaling import OPERATIONS

ROOT = Path(__file__).resolve().parent.parent
_LIBRARIES = ("onnx", "onnx-ir", "onnxtyped", "lazy")
_PATIENCE = 1.5
"""A row begins no further run once it has taken so many seconds for each that was asked for."""

_Rows = Iterator[tuple[str, Callable[[], Sequence[object]]]]
"""Each row's title, and what measures its other cells."""


class Best(NamedTuple):
    seconds: float
    memory: int
    result: object

    def __str__(self) -> str:
        memory = f", {self.memory / 1e6:,.0f} MB" if self.memory else ""
        return f"{self.seconds * 1000:,.{int(self.seconds < 0.1)}f} ms{memory}"


def _job(*arguments: object) -> Best:
    """Runs a module of `tools.bench`, which times itself."""
    # The checkout goes last on the path, so that an installed build is the one measured.
    start = f"import sys, runpy; sys.path.append({str(ROOT)!r}); "
    start += "runpy.run_module('tools.bench.' + sys.argv.pop(1), run_name='__main__')"
    output = subprocess.check_output([sys.executable, "-P", "-c", start, *map(str, arguments)])
    return Best(**json.loads(output.splitlines()[-1]))


def _process(*arguments: object) -> Best:
    """Times Python from start to end."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.check_output([sys.executable, "-P", *map(str, arguments)])
    return Best(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, 0, None)


def _measure(
    commands: Sequence[Sequence[object]], runs: int, run: Callable[..., Best] = _job
) -> list[Best]:
    """Runs the commands in turn, up to `runs` times over."""
    rounds: list[list[Best]] = []
    end = time.monotonic() + _PATIENCE * runs
    while len(rounds) < runs and (not rounds or time.monotonic() < end):
        rounds.append([run(*command) for command in commands])
    return [
        Best(min(s.seconds for s in each), min(s.memory for s in each), each[0].result)
        for each in zip(*rounds, strict=True)
    ]


def _row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def _header(*titles: str) -> None:
    print()
    _row(*titles)
    _row(*["---" if title in ("Job", "Operation", "Peer", "Notes") else "---:" for title in titles])


def _against(peer: str, ours: Best, theirs: Best, note: str = "") -> Sequence[object]:
    return peer, theirs, ours, f"{ours.seconds / theirs.seconds:.2f}", note


def _loading(job: str, file: Callable[[], Path], runs: int) -> Sequence[object]:
    path = file()
    theirs, ir, ours, lazy = _measure([("jobs", each, job, path) for each in _LIBRARIES], runs)
    for found in (ours.result, lazy.result):
        same = found == theirs.result
        if isinstance(found, float) and isinstance(theirs.result, float):
            same = math.isclose(found, theirs.result)
        if not same:
            sys.exit(f"{job} on {path.name}: onnxtyped got {found}, but onnx {theirs.result}")
    note = f"onnx-ir {ir.seconds / theirs.seconds:.2f}"
    if job != "import":
        note = f"lazily {lazy.seconds / theirs.seconds:.2f}, {lazy.memory / 1e6:,.0f} MB; {note}"
    return _against("`onnx`", ours, theirs, note)


def _densenet() -> Path:
    return downloads.backend_suite() / "light" / "light_densenet121.onnx"


_minilm, _piper, _kokoro = (partial(downloads.model, n) for n in ("minilm", "piper", "kokoro"))


def _made(work: Path, make: Callable[[int], ot.Model], count: int) -> Path:
    if not (path := work / f"{make.__name__}-{count}.onnx").exists():
        ot.save(make(count), path)
    return path


def _show(runs: int) -> Sequence[object]:
    load = "import sys, onnx; onnx.load(sys.argv[1])"
    commands = [("-m", "onnxtyped", "show", _minilm()), ("-c", load, _minilm())]
    ours, theirs = _measure(commands, runs, _process)
    return _against("importing `onnx` and loading", ours, theirs, "whole processes")


def _files(work: Path, runs: int) -> _Rows:
    def row(job: str, file: Callable[[], Path]) -> Callable[[], Sequence[object]]:
        return partial(_loading, job, file, runs)

    yield "Walk DenseNet", partial(_loading, "walk", _densenet, runs * 2)
    for title, file in (("MiniLM", _minilm), ("Piper", _piper), ("Kokoro", _kokoro)):
        yield f"Walk {title}", row("walk", file)
    yield "Sum Kokoro's initializers", row("total", _kokoro)
    yield "Annotate and save Kokoro", row("annotate", _kokoro)
    for field, dtype in (("float", "float32"), ("int32", "float16"), ("int32", "int8")):
        typed = partial(inputs.weights, work / "typed.onnx", dtype, 10_000_000)
        yield f"Read 10 million {dtype} from `{field}_data`", row("total", typed)
    forest = partial(inputs.forest, work / "forest.onnx", 1_000_000)
    yield "Read seven attributes of a million entries", row("attributes", forest)
    yield "Import", row("import", _densenet)
    yield "`onnxtyped show` on MiniLM", partial(_show, runs)


def _graphs(work: Path, runs: int, exports: Sequence[Path]) -> _Rows:
    def measure(job: str, *files: Callable[[], Path]) -> Sequence[object]:
        paths = [_made(work, inputs.gelus, 24), *(file() for file in files)]
        ours, theirs = _measure([("peers", job, side, *paths) for side in ("ours", "theirs")], runs)
        if job == "rewrite" and ours.result != theirs.result:
            sys.exit(f"{job}: onnxtyped found {ours.result}, but the peer {theirs.result}")
        note = f"{ours.result:,} nodes left, against {theirs.result:,}" * ("simplify" in job)
        return _against(peers.JOBS[job].peer, ours, theirs, note)

    short, long = (partial(_made, work, inputs.chain, count) for count in (5_000, 10_000))
    gelus = partial(_made, work, inputs.gelus, 12_000)
    for title, job, file in (
        ("Encode DenseNet", "encode", _densenet),
        ("Follow every edge of 10,000 nodes", "follow", long),
        ("Load 5,000 nodes, remove each tenth, encode", "remove", short),
        ("`check(shapes=False)` on Piper", "check", _piper),
        ("`infer_shapes` on Piper", "infer", _piper),
        ("Load and `infer_shapes` Piper", "load and infer", _piper),
        ("Build 10,000 nodes", "build", long),
        ("Fuse 2,000 GELUs in 12,000 nodes", "rewrite", gelus),
        ("`simplify` MiniLM", "simplify", _minilm),
        ("`simplify` Piper", "simplify", _piper),
        ("`write_source` on MiniLM", "source", _minilm),
        ("`write_source` on Piper", "source", _piper),
        ("Load and `simplify` MiniLM", "load and simplify", _minilm),
        ("Load and `simplify` Piper", "load and simplify", _piper),
    ):
        yield title, partial(measure, job, file)
    if files := [path.resolve for path in exports]:
        name = f"{len(files)} exports" if files[1:] else exports[0].stem
        yield f"`simplify` {name}", partial(measure, "simplify", *files)
        yield f"Load and `simplify` {name}", partial(measure, "load and simplify", *files)


def _checker() -> Sequence[object]:
    ours, theirs = checker.median_round()
    note = f"{len(ours.modules)} modules, against {len(theirs.modules)}"
    return _against("`onnx`", Best(ours.seconds, 0, None), Best(theirs.seconds, 0, None), note)


def _growth_of_files(work: Path, runs: int) -> _Rows:
    def measure(job: str, file: Callable[[int], Path], size: int) -> Sequence[object]:
        commands = [("jobs", "onnxtyped", job, file(count)) for count in (size, size * 10)]
        small, large = _measure(commands, runs)
        ratios = large.seconds / small.seconds, large.memory / small.memory
        return small, large, *(f"{ratio:.1f}" for ratio in ratios)

    def blob(count: int) -> Path:
        return inputs.weights(work / f"blob-{count}.onnx", "float32", count, raw=True)

    yield "Walk 10,000 nodes", partial(measure, "walk", partial(_made, work, inputs.chain), 10_000)
    yield "Load 40 MB and sum it", partial(measure, "total", blob, 10**7)
    yield "Load 40 MB and save it", partial(measure, "annotate", blob, 10**7)


def _growth_of_operations(work: Path, runs: int, sizes: Sequence[int]) -> _Rows:
    def measure(name: str) -> Sequence[object]:
        paths = [_made(work, OPERATIONS[name].make, count) for count in sizes]
        small, large = _measure([("scaling", name, path) for path in paths], runs)
        times = (f"{best.seconds * 1000:,.0f} ms" for best in (small, large))
        return *times, f"{large.seconds / small.seconds:.1f}"

    return ((name, partial(measure, name)) for name in OPERATIONS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only",
        default="",
        metavar="PATTERN",
        help="a regular expression, to be found in a row's title or its section: files, graphs, "
        "checker or scaling",
    )
    parser.add_argument("--runs", type=int, default=5, help="runs of a quick job (default: 5)")
    parser.add_argument(
        "--nodes", type=int, default=10_000, help="the smaller size for scaling (default: 10000)"
    )
    parser.add_argument("exports", nargs="*", type=Path, help="models to simplify in one row")
    arguments = parser.parse_args()
    for module in (ot, onnxtyped_generated):
        compileall.compile_dir(module.__path__[0], quiet=1)
    build = "pure Python" if onnxtyped_generated.decoders.__file__.endswith(".py") else "compiled"
    versions = ", ".join(
        f"{n} {metadata.version(n)}" for n in ("onnx", "protobuf", "onnx-ir", "numpy")
    )
    print(f"onnxtyped {ot.__version__} ({build}), Python {platform.python_version()}, {versions}")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    runs, sizes = arguments.runs, (arguments.nodes, arguments.nodes * 10)
    to_peers = "Job", "Peer", "Peer's", "Ours", "Ratio", "Notes"
    by_bytes = "Job", "Small", "Ten times as large", "Time ratio", "Memory ratio"
    by_nodes = "Operation", *(f"{size:,} nodes" for size in sizes), "Ratio"
    with tempfile.TemporaryDirectory(dir=downloads.cache()) as folder:
        work, printed = Path(folder), None
        for section, header, rows in (
            ("files", to_peers, _files(work, runs)),
            ("graphs", to_peers, _graphs(work, runs, arguments.exports)),
            ("checker", to_peers, [("Cold `mypy --strict` on two lines", _checker)]),
            ("scaling", by_bytes, _growth_of_files(work, runs)),
            ("scaling", by_nodes, _growth_of_operations(work, runs, sizes)),
        ):
            for title, measure in rows:
                if re.search(arguments.only, f"{section}: {title}", re.IGNORECASE):
                    if header is not printed:
                        _header(*(printed := header))
                    _row(title, *measure())


if __name__ == "__main__":
    main()

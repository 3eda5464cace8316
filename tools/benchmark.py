"""Compares onnxtyped with its peers, and prints Markdown tables.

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
from collections.abc import Callable, Sequence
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
_SLOW_PEERS = ("infer", "build", "simplify")


class Best(NamedTuple):
    seconds: float
    memory: int
    result: object

    def __str__(self) -> str:
        memory = f", {self.memory / 1e6:,.0f} MB" if self.memory else ""
        return f"{self.seconds * 1000:,.{int(self.seconds < 0.1)}f} ms{memory}"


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
    _row(*["---" if title in ("Job", "Operation", "Peer", "Notes") else "---:" for title in titles])


def _against(title: str, peer: str, ours: Best, theirs: Best, note: str = "") -> None:
    _row(title, peer, theirs, ours, f"{ours.seconds / theirs.seconds:.2f}", note)


def _loading(title: str, job: str, path: Path, runs: int) -> None:
    commands = [("tools.bench.jobs", library, job, str(path)) for library in _LIBRARIES]
    theirs, ir, ours, lazy = _measure(commands, runs)
    for found in (ours.result, lazy.result):
        same = found == theirs.result
        if isinstance(found, float) and isinstance(theirs.result, float):
            same = math.isclose(found, theirs.result)
        if not same:
            sys.exit(f"{title}: onnxtyped got {found}, but onnx {theirs.result}")
    note = f"onnx-ir {ir.seconds / theirs.seconds:.2f}"
    if job != "import":
        note = f"lazily {lazy.seconds / theirs.seconds:.2f}, {lazy.memory / 1e6:,.0f} MB; {note}"
    _against(title, "`onnx`", ours, theirs, note)


def _densenet() -> Path:
    return downloads.backend_suite() / "light" / "light_densenet121.onnx"


def _files(work: Path, runs: int) -> None:
    _loading("Walk DenseNet", "walk", _densenet(), runs * 3)
    for title in ("MiniLM", "Piper", "Kokoro"):
        _loading(f"Walk {title}", "walk", downloads.model(title.lower()), runs)
    _loading("Sum Kokoro's initializers", "total", downloads.model("kokoro"), runs)
    _loading("Annotate and save Kokoro", "annotate", downloads.model("kokoro"), runs)
    for field, dtype in (("float", "float32"), ("int32", "float16"), ("int32", "int8")):
        path = inputs.weights(work / "typed.onnx", dtype, 10_000_000)
        _loading(f"Read 10 million {dtype} from `{field}_data`", "total", path, runs)
    path = inputs.forest(work / "forest.onnx", 1_000_000)
    _loading("Read seven attributes of a million entries", "attributes", path, runs)
    _loading("Import", "import", _densenet(), runs)


def _graphs(work: Path, runs: int, further: Sequence[Path]) -> None:
    def saved(name: str, model: ot.Model) -> Path:
        ot.save(model, work / name)
        return work / name

    tiny, piper = saved("tiny.onnx", inputs.gelus(24)), downloads.model("piper")
    short, long = (saved(f"{count}.onnx", inputs.chain(count)) for count in (5_000, 10_000))
    for title, job, path in (
        ("Encode DenseNet", "encode", _densenet()),
        ("Follow every edge of 10,000 nodes", "follow", long),
        ("Load 5,000 nodes, remove each tenth, encode", "remove", short),
        ("`check(shapes=False)` on Piper", "check", piper),
        ("`infer_shapes` on Piper", "infer", piper),
        ("Build 10,000 nodes", "build", long),
        ("Fuse 2,000 GELUs in 12,000 nodes", "rewrite", saved("gelus.onnx", inputs.gelus(12_000))),
        ("`simplify` MiniLM", "simplify", downloads.model("minilm")),
        ("`simplify` Piper", "simplify", piper),
        *((f"`simplify` {path.stem}", "simplify", path) for path in further),
    ):
        commands = [
            ("tools.bench.peers", job, side, str(tiny), str(path)) for side in ("ours", "theirs")
        ]
        ours, theirs = _measure(commands, min(runs, 2) if job in _SLOW_PEERS else runs)
        if job == "rewrite" and ours.result != theirs.result:
            sys.exit(f"{title}: onnxtyped found {ours.result}, but the peer {theirs.result}")
        note = f"{ours.result:,} nodes left, against {theirs.result:,}" if job == "simplify" else ""
        _against(title, peers.JOBS[job].peer, ours, theirs, note)


def _checker() -> None:
    ours, theirs = checker.median_round()
    note = f"{len(ours.modules)} modules, against {len(theirs.modules)}"
    times = (Best(run.seconds, 0, None) for run in (ours, theirs))
    _against("Cold `mypy --strict` on two lines", "`onnx`", next(times), next(times), note)


def _scaling(work: Path, runs: int, matching: str) -> None:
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
    for name in (name for name in OPERATIONS if matching in name):
        small, large = _measure([("tools.bench.scaling", name, str(p)) for p in chains], runs)
        times = (f"{best.seconds * 1000:,.0f} ms" for best in (small, large))
        _row(name, *times, f"{large.seconds / small.seconds:.1f}")


def main() -> None:
    sections = ["files", "graphs", "checker", "scaling"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=[*sections, "densenet"], help="run one section")
    parser.add_argument("--runs", type=int, default=5, help="runs of each job (default: 5)")
    parser.add_argument("--operation", default="", help="scale only those with this in the name")
    parser.add_argument("models", nargs="*", type=Path, help="further models to simplify")
    arguments = parser.parse_args()
    for module in (ot, onnxtyped_generated):
        compileall.compile_dir(module.__path__[0], quiet=1)
    build = "pure Python" if onnxtyped_generated.decoders.__file__.endswith(".py") else "compiled"
    versions = ", ".join(
        f"{n} {metadata.version(n)}" for n in ("onnx", "protobuf", "onnx-ir", "numpy")
    )
    print(f"onnxtyped {ot.__version__} ({build}), Python {platform.python_version()}, {versions}")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    if arguments.only != "scaling":
        _header("Job", "Peer", "Peer's", "Ours", "Ratio", "Notes")
    with tempfile.TemporaryDirectory(dir=downloads.cache()) as folder:
        work, runs = Path(folder), arguments.runs
        jobs: dict[str, Callable[[], None]] = {
            "densenet": lambda: _loading("Walk DenseNet", "walk", _densenet(), runs * 3),
            "files": lambda: _files(work, runs),
            "graphs": lambda: _graphs(work, runs, arguments.models),
            "checker": _checker,
            "scaling": lambda: _scaling(work, runs, arguments.operation),
        }
        for section in [arguments.only] if arguments.only else sections:
            jobs[section]()


if __name__ == "__main__":
    main()

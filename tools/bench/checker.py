"""Times a cold `mypy --strict` on a two-line file that loads a model, with us and with onnx."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import NamedTuple

_ROUNDS = 5


class Run(NamedTuple):
    seconds: float
    modules: list[str]


def cold_run(package: str) -> Run:
    """The CPU time of mypy with an empty cache, and the modules that it read."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "use.py").write_text(f'import {package}\nmodel = {package}.load("m.onnx")\n')
        command = [sys.executable, "-m", "mypy", "--strict", "--timing-stats=read.txt", "use.py"]
        before = os.times()
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        after = os.times()
        seconds = after.children_user + after.children_system
        seconds -= before.children_user + before.children_system
        return Run(seconds, Path(folder, "read.txt").read_text().split()[::2])


def main() -> None:
    rounds = [(cold_run("onnxtyped"), cold_run("onnx")) for _ in range(_ROUNDS)]
    # Neighbouring runs meet the same load, so the round with the median ratio is the one reported.
    ours, theirs = sorted(rounds, key=lambda pair: pair[0].seconds / pair[1].seconds)[_ROUNDS // 2]
    print("| Cold `mypy --strict` on two lines | onnxtyped | `onnx` | Ratio |\n|---|---|---|---|")
    ratio = ours.seconds / theirs.seconds
    print(f"| CPU time | {ours.seconds:.1f} s | {theirs.seconds:.1f} s | {ratio:.2f} |")
    counts = len(ours.modules), len(theirs.modules)
    print(f"| Modules read | {counts[0]} | {counts[1]} | {counts[0] / counts[1]:.2f} |")


def _list_modules() -> None:
    ours = (name for name in cold_run("onnxtyped").modules if name.startswith("onnxtyped"))
    for folder, count in Counter(".".join(name.split(".")[:2]) for name in ours).most_common():
        print(count, folder)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modules", action="store_true", help="count our modules that mypy reads")
    if parser.parse_args().modules:
        _list_modules()
    else:
        main()

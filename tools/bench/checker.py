"""Times a cold `mypy --strict` on a two-line file that loads a model, with us and with onnx.

Run by itself, it counts our modules that mypy reads.
"""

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


def median_round() -> tuple[Run, Run]:
    """Ours and onnx's. Neighbouring runs meet the same load, so rounds are compared by ratio."""
    rounds = [(cold_run("onnxtyped"), cold_run("onnx")) for _ in range(_ROUNDS)]
    return sorted(rounds, key=lambda pair: pair[0].seconds / pair[1].seconds)[_ROUNDS // 2]


def _list_modules() -> None:
    ours = (name for name in cold_run("onnxtyped").modules if name.startswith("onnxtyped"))
    for folder, count in Counter(".".join(name.split(".")[:2]) for name in ours).most_common():
        print(count, folder)


if __name__ == "__main__":
    _list_modules()

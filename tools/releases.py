"""Installs one release of onnxruntime apart from ours, and asks it what it loads."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from tools.downloads import Unavailable


def install(release: str, folder: Path) -> Path:
    """Makes `folder` an environment with that release, such as `1.17.3` or `1.17.*`."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    numpy = "numpy<2" if int(release.split(".")[1]) < 19 else "numpy"
    command = [sys.executable, "-m", "pip", "--python", str(folder), "install", "--no-compile"]
    command += ["--no-deps", "--only-binary=:all:", f"onnxruntime=={release}", numpy]
    if subprocess.run(command, capture_output=True).returncode:
        raise Unavailable(f"pip could not install onnxruntime {release} for this Python")
    return folder


class Runtime:
    """The onnxruntime of an environment, in a child process, since some models crash it."""

    def __init__(self, environment: Path) -> None:
        python = environment / "bin" / "python"
        self._command = [str(python), "-I", str(Path(__file__).parent / "probing" / "child.py")]
        self._child: subprocess.Popen[str] | None = None

    def _ask(self, kind: str, text: str) -> Any:
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        child = self._child = self._child or subprocess.Popen(
            self._command, stdin=pipe, stdout=pipe, stderr=nowhere, text=True
        )
        assert child.stdin and child.stdout
        print(json.dumps([kind, text]), file=child.stdin, flush=True)
        if answer := child.stdout.readline():
            return json.loads(answer)
        self.close()
        return "the process died"

    def registered(self) -> Any:
        """Its version, its operators' schemas and its CPU kernels."""
        return self._ask("", "")

    def refusal(self, model: Path | bytes) -> str | None:
        """The error of a default session on the CPU, or None if the model loads."""
        question = ("bytes", model.hex()) if isinstance(model, bytes) else ("path", str(model))
        answer: str | None = self._ask(*question)
        return answer

    def close(self) -> None:
        if self._child:
            self._child.communicate()
        self._child = None


@contextmanager
def installed(release: str) -> Iterator[Runtime]:
    """That release, in an environment that is deleted afterwards."""
    with (
        tempfile.TemporaryDirectory() as work,
        closing(Runtime(install(release, Path(work)))) as it,
    ):
        yield it

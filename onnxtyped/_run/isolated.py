"""Tries a model in a child process: onnxruntime's optimiser, or an odd input, can kill it."""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from onnxtyped._files.locking import temporary_model
from onnxtyped._files.save import save
from onnxtyped._run.inputs import fitted_to
from onnxtyped._run.session import RuntimeSession, refusal_text
from onnxtyped._tensors.conversion import PythonValue
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError

_STEP = b"onnxtyped: next step\n"


class Failure(NamedTuple):
    run: int | None
    """The position of the inputs that it failed on. None if it did not load."""
    cause: str


def failures(
    model: Model, runs: Sequence[Mapping[str, PythonValue]], limit: float, *, optimize: bool = True
) -> Iterator[Failure]:
    """Each run that is refused, crashes, or takes over `limit` seconds."""
    with temporary_model() as path:
        save(model, path)
        pending, start = [fitted_to(model, feeds) for feeds in runs], 0
        while start < max(len(runs), 1):
            child = subprocess.run(
                [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
                input=pickle.dumps((path, optimize, limit, pending[start:])),
                capture_output=True,
                cwd=os.path.dirname(path),  # so that a core dump goes when the folder does
                env=os.environ | {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
            )
            if not child.returncode:
                return
            _, *steps = child.stdout.split(_STEP)
            cause = refusal_text(_cause(child, b"".join(steps[-1:]), limit), path)
            if not steps:
                raise OnnxError(f"cannot start onnxruntime in a child process: {cause}")
            if len(steps) == 1:
                yield Failure(None, cause)
                return
            start += len(steps) - 1
            yield Failure(start - 1, cause)


def _cause(child: "subprocess.CompletedProcess[bytes]", said: bytes, limit: float) -> str:
    if child.returncode < 0:
        return f"the process crashed ({signal.strsignal(-child.returncode)})"
    if said.startswith(b"Timeout ("):
        return f"it was still running after {limit:.0f} s"
    last_words = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    ending = f"the process ended with status {child.returncode}. {last_words}"
    return said.decode(errors="replace") or ending


def serve() -> None:
    """The child's side. It says when it begins to load, and when it begins each run."""
    path, optimize, limit, runs = pickle.load(sys.stdin.buffer)
    try:
        os.write(1, _STEP)
        session = RuntimeSession(path, optimize=optimize)
        for feeds in runs:
            os.write(1, _STEP)
            faulthandler.dump_traceback_later(limit, file=sys.stdout, exit=True)
            try:
                session.run(feeds)
            except NotImplementedError:  # one run cannot return both narrow tensors and containers
                for name in session.outputs:
                    session.run(feeds, [name])
        faulthandler.cancel_dump_traceback_later()
    except (OnnxError, NotImplementedError) as error:
        os.write(1, str(error).encode(errors="replace"))
        sys.exit(1)

"""Counts the backend cases that `retarget` mends for a real, older onnxruntime.

Usage: python -m tools.bench.retargeting 1.17.3 [ENVIRONMENT]
"""

import pickle
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import onnxtyped as ot
from onnxtyped import suite
from onnxtyped._types.elements import ELEMENTS
from tools import downloads, releases

_CHILD = """
import pickle, sys, onnxruntime
answers, sys.stdout = sys.stdout.buffer, sys.stderr
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 1
while sys.stdin.buffer.peek():
    content, feeds = pickle.load(sys.stdin.buffer)
    try:
        session = onnxruntime.InferenceSession(content, options, ["CPUExecutionProvider"])
        answer = [] if feeds is None else session.run(None, pickle.loads(feeds))
    except Exception:
        answer = None
    pickle.dump(answer, answers)
    answers.flush()
"""


def _aside(case: suite.Case) -> str:
    """An old release takes and gives only numpy's own types."""
    model = ot.load(case.model_path)
    types = {getattr(value.type, "dtype", None) for value in (*model.inputs, *model.outputs)}
    is_plain = all(element.in_numpy for dtype, element in ELEMENTS.items() if dtype in types)
    return "" if is_plain else " (of types that numpy lacks)"


def main(release: str, environment: str = "") -> None:
    if not environment:
        with tempfile.TemporaryDirectory() as work:
            return main(release, str(releases.install(release, Path(work))))
    python = Path(environment) / "bin" / "python"
    pipe, outcomes = subprocess.PIPE, defaultdict[str, list[str]](list)
    command = [str(python), "-I", "-c", _CHILD]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:

        def run(content: bytes, feeds: Mapping[str, object] | None) -> Sequence[object] | None:
            assert child.stdin and child.stdout
            pickle.dump((content, None if feeds is None else pickle.dumps(feeds)), child.stdin)
            child.stdin.flush()
            answer: Sequence[object] | None = pickle.load(child.stdout)
            return answer

        def outcome(case: suite.Case) -> str:
            model = ot.load(case.model_path)
            try:
                ot.passes.retarget(model, f"onnxruntime=={release}")
            except ot.errors.EditError:
                return "refused"
            if run(content := ot.encode(model), None) is None:
                return "still do not load"
            result = suite.verify(case, lambda _, feeds: run(content, dict(feeds)) or ())
            is_absent = result.detail.endswith("is absent")
            return "mended" if result else "load, but do not run" if is_absent else "wrong outputs"

        for case in suite.discover(downloads.backend_suite()):
            if run(case.model_path.read_bytes(), None) is None and suite.verify(case):
                outcomes[outcome(case) + _aside(case)].append(case.name)
    for name, cases in outcomes.items():
        print(len(cases), name, *cases * (len(cases) < 20))


if __name__ == "__main__":
    main(*sys.argv[1:])

import os

from tests.support import ROOT, python


def test_mutated_files_give_a_value_or_an_onnx_error():
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}  # its stacks count against the cap
    # The checkout goes last on the path, so that an installed build is the one tried.
    start = f"import sys; sys.path.append({str(ROOT)!r}); from tools.fuzz import main; main()"
    result = python("-P", "-c", start, "--count", 4000, env=environment)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr
    assert all(outcome in result.stdout for outcome in ("model", "refused", "value"))

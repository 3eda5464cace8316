"""Backend test suites: models with folders of input and output `.pb` files."""

from onnxtyped._suite.cases import Case, DataSet, discover, read
from onnxtyped._suite.verify import Result, Runner, run_onnxruntime, verify
from onnxtyped._suite.write import write
from onnxtyped._support.exports import publish as _publish

__all__ = [
    "Case",
    "DataSet",
    "Result",
    "Runner",
    "discover",
    "read",
    "run_onnxruntime",
    "verify",
    "write",
]

_publish(globals())

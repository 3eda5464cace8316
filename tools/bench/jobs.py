"""Runs one job with one library, and prints its CPU time and added peak memory as JSON.

Usage: python -m tools.bench.jobs LIBRARY JOB FILE
"""

import importlib
import json
import os
import resource
import sys
import time
from collections.abc import Callable, Iterable
from typing import Any

MODULES = {"onnxtyped": "onnxtyped", "lazy": "onnxtyped", "onnx": "onnx", "onnx-ir": "onnx_ir"}


def _load(library: str, module: Any, path: str) -> Any:
    return module.load(path, lazy=True) if library == "lazy" else module.load(path)


def walk(library: str, module: Any, path: str) -> object:
    model = _load(library, module, path)
    seen = None
    if library == "onnx":
        for n in model.graph.node:
            seen = n.name, n.op_type, tuple(n.input), tuple(n.output), [a.name for a in n.attribute]
    elif library == "onnx-ir":
        for n in model.graph:
            inputs, outputs = (
                tuple([v.name if v else "" for v in vs]) for vs in (n.inputs, n.outputs)
            )
            seen = n.name or "", n.op_type, inputs, outputs, list(n.attributes)
    else:
        for n in model.graph.nodes:
            seen = n.name, n.op_type, n.input_names, n.output_names, list(n.attributes)
    return model, seen


def total(library: str, module: Any, path: str) -> object:
    model = _load(library, module, path)
    arrays: Iterable[Any]
    if library == "onnx":
        arrays = map(module.numpy_helper.to_array, model.graph.initializer)
    elif library == "onnx-ir":
        arrays = (value.const_value.numpy() for value in model.graph.initializers.values())
    else:
        arrays = (tensor.numpy() for tensor in model.graph.initializers.values())
    return model, sum(float(array.sum()) for array in arrays)


def annotate(library: str, module: Any, path: str) -> object:
    model = _load(library, module, path)
    model.doc_string = "annotated"
    module.save(model, f"{path}.saved.onnx")
    return model, None


def attributes(library: str, module: Any, path: str) -> object:
    model = _load(library, module, path)
    if library == "onnx":
        values = [module.helper.get_attribute_value(a) for a in model.graph.node[0].attribute]
    elif library == "onnx-ir":
        values = [attribute.value for attribute in model.graph[0].attributes.values()]
    else:
        values = [attribute.value for attribute in model.graph.nodes[0].attributes.values()]
    return (model, values), sum(map(len, values))


JOBS: dict[str, Callable[[str, Any, str], Any]] = {
    "walk": walk,
    "total": total,
    "annotate": annotate,
    "attributes": attributes,
}


def _peak() -> int:
    """This process's peak resident size in bytes. On Linux, `ru_maxrss` starts at the parent's."""
    if os.path.exists("/proc/self/status"):
        with open("/proc/self/status") as status:
            return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) * 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def main() -> None:
    library, job, path = sys.argv[1:]
    if job in ("total", "attributes"):  # the other two import it with themselves
        importlib.import_module("numpy")
    start = time.process_time()
    module = importlib.import_module(MODULES[library])
    imported, before = time.process_time(), _peak()
    began = time.process_time()
    # The model stays alive, so that freeing it is not timed.
    _, result = JOBS[job](library, module, path) if job != "import" else (None, None)
    seconds = time.process_time() - began if job != "import" else imported - start
    print(json.dumps({"seconds": seconds, "memory": _peak() - before, "result": result}))
    if job == "annotate":
        os.unlink(f"{path}.saved.onnx")


if __name__ == "__main__":
    main()

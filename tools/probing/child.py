"""Answers questions about the onnxruntime beside it, a line of JSON for each line that it reads.

It runs in another release's environment, so it imports nothing of ours. See `tools.releases`.
"""

import json
import sys
from typing import Any

import onnxruntime
from onnxruntime.capi import _pybind_state as registry


def _schema(schema: Any) -> dict[str, object]:
    return {
        "key": [schema.domain, schema.name, schema.since_version],
        "deprecated": schema.deprecated,
        "attributes": {name: each.type.name for name, each in sorted(schema.attributes.items())},
        "required": sorted(name for name, each in schema.attributes.items() if each.required),
        "inputs": [[port.name, port.typeStr, port.option.name] for port in schema.inputs],
        "outputs": [[port.name, port.typeStr, port.option.name] for port in schema.outputs],
        "types": {c.type_param_str: c.allowed_type_strs for c in schema.type_constraints},
    }


def _registered() -> dict[str, object]:
    if not hasattr(registry, "get_all_opkernel_def"):
        return {"version": onnxruntime.__version__}
    return {
        "version": onnxruntime.__version__,
        "schemas": list(map(_schema, registry.get_all_operator_schema())),
        "kernels": [
            [kernel.domain, kernel.op_name, *kernel.version_range, kernel.type_constraints]
            for kernel in registry.get_all_opkernel_def()
            if kernel.provider == "CPUExecutionProvider"
        ],
    }


def _refusal(model: str | bytes) -> str | None:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    try:
        onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"], enable_fallback=0)
    except Exception as error:
        return str(error)
    return None


if __name__ == "__main__":
    onnxruntime.set_default_logger_severity(4)
    answers, sys.stdout = sys.stdout, sys.stderr  # onnxruntime prints some of its errors
    for line in sys.stdin:
        kind, text = json.loads(line)
        model = bytes.fromhex(text) if kind == "bytes" else text
        print(json.dumps(_refusal(model) if kind else _registered()), file=answers, flush=True)

"""Renders runtime-releases.json, with each operator as text that is decoded on first use."""

import json
from pathlib import Path


def render(schemas: Path) -> str:
    table = json.loads((schemas / "runtime-releases.json").read_text(encoding="utf-8"))
    limits = table.pop("")
    operators: dict[str, dict[str, object]] = {}
    for key, changes in table.items():
        operator, _, since = key.rpartition(":")
        operators.setdefault(operator, {})[since] = changes
    texts = {name: json.dumps(rows, separators=(",", ":")) for name, rows in operators.items()}
    return "\n".join(
        [
            '"""What each release of onnxruntime changed."""',
            f"LIMITS = {json.dumps(limits, separators=(',', ':'))!r}",
            f"OPERATORS: dict[str, str] = {texts}",
        ]
    )

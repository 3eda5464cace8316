"""Notices when a binding is out of date."""

import ast
import re
from typing import Any

from onnxtyped._bind.ports import conditions, ports, signature
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.text import printable
from onnxtyped._types.size_text import UNKNOWN_NAMES
from onnxtyped._views.model import Model, require_model

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_SHAPED = re.compile(rf"(\w+ (?:{_QUOTED}): [^\[]*\[)(.*)(\][^\]]*)")
_ORDERED = ("//", "%", "<=")
_TOKEN = re.compile(rf"(?:^|(?<=, )|(?<=,))(?:{_QUOTED})|, ?|.")


def split_dims(text: str) -> list[str]:
    """The dimensions in a shape's text, such as `'a, b', min(n, 8), 3`."""
    dims, depth = [""], 0
    for token in _TOKEN.findall(text):
        depth += (token == "(") - (token == ")")
        if token[0] == "," and depth <= 0:
            dims.append("")
        else:
            dims[-1] += token
    return dims if text else []


def _anonymous(lines: list[str]) -> list[str]:
    """Signature lines in which a dimension's name says only which other axes must be as long."""
    parsed = [(line, _SHAPED.fullmatch(line)) for line in lines]
    dims = [split_dims(found[2]) if found else [] for _, found in parsed]
    axes: dict[str, list[str]] = {}
    for (line, found), row in zip(parsed, dims, strict=True):
        for axis, dim in enumerate(row if line.startswith("input") else ()):
            if found and dim.strip("'") not in UNKNOWN_NAMES:
                axes.setdefault(dim, []).append(f"{axis} of {found[1].rpartition(': ')[0]}")

    def meaning(line: str, dim: str) -> str:
        if dim.isdigit() or dim == "...":
            return dim
        shared = axes.get(dim, []) if line.startswith("input") else []
        return f"as {min(shared)}" if len(shared) > 1 else "?"

    return [
        f"{found[1]}{[meaning(line, dim) for dim in row]}{found[3]}" if found else line
        for (line, found), row in zip(parsed, dims, strict=True)
    ]


def _meanings(axes: Any, rules: Any) -> dict[str, str]:
    """Each condition's text, under a key that renaming a dimension does not change."""

    def form(term: Any) -> str:
        if not isinstance(term, tuple):
            return repr(min(axes[term][1]) if isinstance(term, str) else term)
        operands = list(map(form, term[1:]))
        return f"{term[0]}({','.join(operands if term[0] in _ORDERED else sorted(operands))})"

    return {
        repr((form(term), bounded and (*bounded[:3], *map(form, bounded[3:])))): str(text)
        for text, _, term, bounded in rules
    }


@bounded_depth()
def binding_drift(model: Model, source: str) -> list[str]:
    """How the model's signature and contract differ from those that the binding `source` has.

    The list is empty if they agree. A dimension's name counts only for which axes of the inputs
    share it. The source is parsed, never run, and may have been reformatted.
    """
    require_model(model)
    try:
        statements = ast.parse(source.removeprefix("\ufeff")).body
        plain = (each for each in statements if isinstance(each, ast.Assign))
        assigned = {ast.unparse(each.targets[0]): each.value for each in plain}
        stored = list(map(str, ast.literal_eval(assigned["_SIGNATURE"])))
        typed = (each for each in statements if isinstance(each, ast.AnnAssign))
        contract = next((s.value for s in typed if ast.unparse(s.target) == "_CONTRACT"), None)
        enforced = None if contract is None else _meanings(*ast.literal_eval(contract))
    except (SyntaxError, ValueError, TypeError, LookupError, RecursionError, MemoryError):
        return ["the module was not written by `onnxtyped bind`"]
    current = signature(model)
    old, new = (dict(zip(_anonymous(lines), lines, strict=True)) for lines in (stored, current))
    removed = [line for key, line in old.items() if key not in new and line not in current]
    added = [line for key, line in new.items() if key not in old and line not in stored]
    drift = [f"only in the module: {printable(line)}" for line in removed]
    drift += [f"only in the model: {line}" for line in added]
    if not drift and list(old) != list(new):
        drift.append("the order of the inputs or outputs differs")
    if not drift and enforced is not None:
        needed = _meanings(*conditions(model))
        for side, own, other in (("module", enforced, needed), ("model", needed, enforced)):
            drift += [f"only in the {side}: {printable(own[k])}" for k in own if k not in other]
    narrow = [port.narrow_dtype for side in ports(model) for port in side if port.narrow_dtype]
    classes = {statement.name for statement in statements if isinstance(statement, ast.ClassDef)}
    if narrow and not drift and "NarrowSession" not in classes:
        drift.append(f"the module cannot pass {narrow[0]} arrays")
    return drift

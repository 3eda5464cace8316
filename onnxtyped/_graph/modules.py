"""The module of the source program from which a node was exported."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from typing import TypeAlias

from onnxtyped._graph.core import Entry

Module: TypeAlias = tuple[str, ...]
"""Such as `("encoder", "layer.0", "attention")`: an index stays with its list."""

LONGEST_NAME = 1000
"""Of a call or a nested graph's node, whose name is repeated for every node within."""
_TORCH_SCOPES = "pkg.torch.onnx.name_scopes"
"""As in `['', 'layer1', 'layer1.0', 'conv2d']`, where the last is the operation."""
_ONNXSCRIPT_SCOPES = "pkg.onnxscript.name_scopes"
_NO_SCOPE = "_empty_nn_module_stack_from_metadata_hook"
_PARAMETER = re.compile(r"(.+)\.(?:weight|bias)(?:_\w+)?")


def _joined(scopes: Iterable[str]) -> Module:
    """Both of torch's exporters may repeat a scope in the next one: `layer1`, `layer1.0`."""
    parts: list[str] = []
    for scope in scopes:
        if parts and scope.startswith(f"{parts[-1]}."):
            parts.pop()
        if scope not in ("", _NO_SCOPE):
            parts.append(scope)
    return tuple(re.split(r"\.(?!\d+(?:\.|$))", ".".join(parts)[:LONGEST_NAME])) if parts else ()


def module_of(entry: Entry) -> Module:
    """From the metadata, or else the name of the node, of an output, or of a weight."""
    node = entry.message
    for item in node.metadata_props:
        if item.key in (_TORCH_SCOPES, _ONNXSCRIPT_SCOPES):
            scopes = re.findall(r"'([^']*)'", item.value or "")
            if item.key == _ONNXSCRIPT_SCOPES:
                return _joined(scopes)
            return _joined(scopes[-2:-1])  # each is the whole path
    for name in (node.name or "", *node.output):
        if "/" in name:
            return _joined(name.split("/")[:-1])
    inputs = entry.inputs
    if node.op_type == "MatMul":  # a transposed weight loses its name, and the bias keeps its own
        readers = [reader for slot in entry.outputs if slot for reader, _ in slot.uses]
        if len(readers) == 1 and readers[0].message.op_type == "Add":
            inputs = [*inputs, *readers[0].inputs]
    for slot in inputs:
        if slot and slot.weight and (found := _PARAMETER.fullmatch(slot.name)):
            return _joined([found[1]])
    return ()


def shared_start(modules: Iterable[Module]) -> Module:
    """The steps with which all of them begin."""
    steps = takewhile(lambda step: len(set(step)) == 1, zip(*modules, strict=False))
    return tuple(step[0] for step in steps)


def common_module(modules: Iterable[Module]) -> Module:
    """The innermost module that holds nearly all of these. Empty ones do not count."""
    inside = [module for module in modules if module]
    least, depth = 0.9 * len(inside), 0
    while inside:
        counts = Counter(module[depth] for module in inside if len(module) > depth)
        name, count = counts.most_common(1)[0] if counts else ("", 0)
        if count < least:
            return inside[0][:depth]
        inside = [module for module in inside if module[depth : depth + 1] == (name,)]
        depth += 1
    return ()

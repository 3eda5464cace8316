"""The names by which tables and reports call a node, so that an option can take any of them."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from onnxtyped._graph import names
from onnxtyped._graph.core import Entry, Scope
from onnxtyped._graph.modules import LONGEST_NAME, module_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._support.text import shorten
from onnxtyped.proto import NodeProto


class Placed(NamedTuple):
    entry: Entry
    position: int
    path: str
    """Of its nested graph, such as `If#3/then_branch`."""

    def has_label(self, text: str) -> bool:
        """Its name, or for lack of one such as `Relu#3`, after the path of its graph."""
        label = names.node_label(self.entry.message, self.position)
        whole = f"{self.path}/{label.removeprefix('/')}" if self.path else label
        return text == self.entry.name or text.replace("//", "/") == whole.replace("//", "/")

    def is_in_module(self, pattern: str) -> bool:
        """Whether `pattern` gives its module, or one around that, as `cost` spells them."""
        module = module_of(self.entry)
        return any(fnmatchcase(".".join(module[: n + 1]), pattern) for n in range(len(module)))


def placed(root: Scope, path: str = "") -> Iterator[Placed]:
    """Each node, followed by those of its nested graphs."""
    for position, entry in enumerate(root.nodes):
        yield Placed(entry, position, path)
        graphs = names.subgraphs(entry.message) if entry.children else ()
        for (label, _), child in zip(graphs, entry.children, strict=True):
            step = names.node_label(entry.message, position)
            stem = shorten(f"{path}/{step}" if path else step, LONGEST_NAME)
            yield from placed(child, f"{stem}/{label}")


def entries_called(root: Scope, text: str, *, modules: bool) -> list[Entry]:
    """The nodes with that label, or else, if asked for, those of that module."""
    found = [each.entry for each in placed(root) if each.has_label(text)]
    return found or [each.entry for each in placed(root) if modules and each.is_in_module(text)]


def operator_names(node: NodeProto) -> set[str]:
    """In lower case, without and with its domain."""
    op_type = node.op_type or ""
    return {op_type.lower(), f"{standard_domain(node.domain) or 'ai.onnx'}.{op_type}".lower()}

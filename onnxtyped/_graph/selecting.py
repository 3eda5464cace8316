"""Matches a node by its operator, its name or its module."""

from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from onnxtyped._graph import names
from onnxtyped._graph.core import Entry, Scope
from onnxtyped._graph.functions import key_of
from onnxtyped._graph.modules import LONGEST_NAME, Module, module_of
from onnxtyped._support.text import shorten
from onnxtyped.proto import FunctionProto, NodeProto


def fits(text: str, pattern: str) -> bool:
    """A name with brackets in it is not a glob for itself."""
    return text == pattern or fnmatchcase(text, pattern)


def is_operator(subject: NodeProto | FunctionProto, pattern: str) -> bool:
    """In any case, without or with its domain. Only a pattern with a dot in it sees the domain."""
    domain, name, _ = key_of(subject)
    spellings = [name, f"{domain or 'ai.onnx'}.{name}"] if "." in pattern else [name]
    return any(fits(spelling.lower(), pattern.lower()) for spelling in spellings)


def is_within(module: Module, pattern: str) -> bool:
    """Whether `pattern` gives the module or one around it, with dots or as in a node's name."""
    spellings = {pattern, pattern.strip("/").replace("/", ".")}
    paths = (".".join(module[: n + 1]) for n in range(len(module)))
    return any(fits(path, spelling) for path in paths for spelling in spellings)


def module_around(entry: Entry) -> Module:
    """A node that names no module is in that of the node that holds its graph."""
    holders = (entry, *(scope.owner for scope in entry.scope.outwards() if scope.owner))
    return next(filter(None, map(module_of, holders)), ())


class Placed(NamedTuple):
    entry: Entry
    position: int
    path: str
    """Of its nested graph, such as `If#3/then_branch`."""

    def has_label(self, text: str) -> bool:
        """Its name, or for lack of one such as `Relu#3`, after the path of its graph."""
        label = names.node_label(self.entry.message, self.position)
        whole = f"{self.path}/{label.removeprefix('/')}" if self.path else label
        is_named = bool(text) and text == self.entry.name
        return is_named or text.replace("//", "/") == whole.replace("//", "/")

    def has_name(self, pattern: str) -> bool:
        return (bool(pattern) and fits(self.entry.name or "", pattern)) or self.has_label(pattern)

    def is_in_module(self, pattern: str) -> bool:
        return is_within(module_around(self.entry), pattern)


def placed(root: Scope, path: str = "") -> Iterator[Placed]:
    """Each node, followed by those of its nested graphs."""
    for position, entry in enumerate(root.nodes):
        yield Placed(entry, position, path)
        for label, child in entry.graphs():
            step = names.node_label(entry.message, position)
            stem = shorten(f"{path}/{step}" if path else step, LONGEST_NAME)
            yield from placed(child, f"{stem}/{label}")


def all_placed(roots: list[Scope]) -> list[Placed]:
    """The nodes of the main graph, then those of the functions."""
    paths = ("" if root.model() else f"function {root.body.name}" for root in roots)
    return [each for root in zip(roots, paths, strict=True) for each in placed(*root)]


def entries_called(root: Scope, text: str, *, modules: bool) -> list[Entry]:
    """The nodes with that label, or else, if asked for, those of that module."""
    found = [each.entry for each in placed(root) if each.has_label(text)]
    return found or [each.entry for each in placed(root) if modules and each.is_in_module(text)]

"""Finds the entry of a checkpoint that each reader of a weight should get.

torch's exporters store a Linear's weight transposed under a made-up name, and keep one of several
equal weights. So it is the reader, by its module, that says which parameter it wants.
"""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.modules import module_of
from onnxtyped._schema.traits import has_trait

_MADE_UP = re.compile(r"onnx::\w+_\d+|val_\d+|\d+|.*/Transpose(_\d+)?_output_0")
_CALL_NUMBER = re.compile(r"_\d+(?=\.|$)")
"""TorchScript numbers the later calls of a module: `fc`, `fc_1`."""
_ROLES = ("weight", "bias", "running_mean", "running_var")


def is_made_up(name: str) -> bool:
    return bool(_MADE_UP.fullmatch(name))


def is_parameter(name: str) -> bool:
    """Whether it is a name such as `encoder.norm.weight`."""
    return "." in name and "/" not in name


class Claim(NamedTuple):
    """An entry of the checkpoint, as a weight stores it."""

    key: str
    is_transposed: bool = False
    new_axes: int = 0
    """How many axes of size 1 the exporter put after its own, so that it spans the channels."""


class WeightRead(NamedTuple):
    """One input of one node, which reads a weight as `value`: itself, or an Identity of it."""

    entry: Entry
    position: int
    value: Slot

    @property
    def module(self) -> str:
        return ".".join(module_of(self.entry))

    @property
    def stated_module(self) -> str:
        """Empty where `module` is only a guess from the weight itself."""
        node = self.entry.message
        return (
            self.module if self._scopes or "/" in "".join([node.name or "", *node.output]) else ""
        )

    @property
    def is_lookup(self) -> bool:
        return self.entry.message.op_type == "Gather" and self.position == 0

    @property
    def role(self) -> str:
        """What torch calls the parameter that goes here."""
        node = self.entry.message
        if has_trait(node, "contraction", "normalisation") and 0 < self.position <= len(_ROLES):
            return _ROLES[self.position - 1]
        return "bias" if node.op_type == "Add" else "weight"

    @property
    def transposes(self) -> bool | None:
        """Whether a Linear's weight is stored transposed for this site. None if it is no such."""
        node = self.entry.message
        if self.position != 1 or node.op_type not in ("MatMul", "Gemm"):
            return None
        return not any(each.name == "transB" and each.i for each in node.attribute)

    @property
    def _scopes(self) -> str:
        """What dynamo notes: the modules around the node, and last the function that it was."""
        notes = self.entry.message.metadata_props
        return "".join(each.value or "" for each in notes if "name_scopes" in (each.key or ""))

    @property
    def has_folded_norm(self) -> bool:
        """Whether dynamo took a BatchNorm into this node, whose weights then keep their names."""
        is_norm = "batch_norm" in self._scopes.rpartition(",")[2]
        return is_norm and has_trait(self.entry.message, "contraction")

    def belongs_to(self, name: str) -> bool:
        """Whether the parameter `name` is of this site's module, or of one within it."""
        *path, leaf = name.split(".")
        if has_trait(self.entry.message, "normalisation") and leaf in _ROLES and leaf != self.role:
            return False
        steps = self.module.split(".") if self.module else []
        if self._scopes:
            return path[: len(steps)] == steps
        rest = iter(path)  # a node's name lacks the containers that were not called
        return all(any(each in (s, _CALL_NUMBER.sub("", s)) for each in rest) for s in steps)

    @property
    def is_per_channel(self) -> bool:
        """Whether it is a PReLU's slope, or the scale or the shift that ends a GroupNorm."""
        entry: Entry | None = self.entry
        if self.position != 1 or self.entry.message.op_type == "PRelu":
            return self.position == 1
        for op_type in ["Add"] * (self.role == "bias") + ["Mul", "Reshape"]:
            if not (entry and entry.message.op_type == op_type and entry.inputs[0]):
                return False
            entry = entry.inputs[0].producer
        return bool(entry and entry.message.op_type == "InstanceNormalization")

    def _modules(self) -> Iterator[str]:
        yield (module := self.module)
        for reader, _ in (use for slot in self.entry.outputs if slot for use in slot.uses):
            is_beside = module and module_of(reader) == module_of(self.entry)
            for name in (slot.name for slot in reader.inputs if slot and is_beside):
                if name.endswith(".bias") and self.belongs_to(name):  # it has the whole path
                    yield name.removesuffix(".bias")
        yield _CALL_NUMBER.sub("", module)

    def linear(self, keys: Container[str]) -> Claim | None:
        """The weight of the Linear that this site is."""
        if (transposes := self.transposes) is None:
            return None
        leaves = ("weight", "in_proj_weight")
        names = (f"{module}.{leaf}".lstrip(".") for module in self._modules() for leaf in leaves)
        return next((Claim(name, transposes) for name in names if name in keys), None)

    def per_channel(self, keys: Container[str], rank: int) -> Claim | None:
        """The parameter of the PReLU or GroupNorm that this site is, for a weight of that rank."""
        names = (f"{module}.{self.role}".lstrip(".") for module in self._modules())
        claims = (Claim(name, new_axes=rank - 1) for name in names if name in keys)
        return next(claims, None) if rank > 1 and self.is_per_channel else None

    def own(self, stored: str, keys: Container[str]) -> Claim | None:
        """This site's parameter, where it reads another's that was equal."""
        names = (f"{self.module}.{leaf}" for leaf in (self.role, stored.rpartition(".")[2]))
        return next((Claim(name) for name in names if name in keys), None)


def sites_of(slot: Slot) -> list[WeightRead]:
    values, sites = [slot], []
    for value in values:
        for entry, position in value.uses:
            made = entry.outputs[0] if entry.outputs else None
            is_copy = entry.message.op_type == "Identity" and has_trait(entry.message, "movement")
            if (
                is_copy
                and made
                and made.producer is entry
                and made is not slot
                and not made.is_output
            ):
                values.append(made)
            else:
                sites.append(WeightRead(entry, position, value))
    return sites

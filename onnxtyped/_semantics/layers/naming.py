"""Names layers after their modules, or else after what they do."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from onnxtyped._graph.constants import is_constant
from onnxtyped._graph.core import Entry
from onnxtyped._graph.modules import Module, common_module
from onnxtyped._graph.names import FreeNames
from onnxtyped._schema.traits import has_trait
from onnxtyped._semantics.layers.grouping import Layer, Part, Repeat, Stack, stacks
from onnxtyped_generated.traits import Trait

_LONGEST = 40
_LARGE = 8
"""Of more nodes, a few operators no longer tell what a block is."""


def snake_case(text: str) -> str:
    """Such as `layer_norm` for `LayerNorm.0`. It is empty if there is no ASCII letter."""
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", text[:200].replace("MatMul", "Matmul"))
    return "_".join(words).lower()[:_LONGEST].strip("_")


def _by_module(layer: Layer, sizes: Mapping[Module, int]) -> str:
    """The name that most of the repeats have, if each is about all of its module."""
    size = sum(not is_constant(entry.message) for entry in layer.repeats[0].entries)
    own = {r.module for r in layer.repeats if r.module and 2 * sizes[r.module] <= 3 * size}
    counts = Counter(snake_case(re.sub(r"(?<!s)s\.\d+$", "", module[-1])) for module in own)
    name, count = min(counts.items(), key=lambda item: (-item[1], item[0]), default=("", 0))
    return name if 2 * count > len(layer.repeats) and len(name) > 1 else ""


def _by_operators(layer: Layer, is_stacked: bool) -> str:
    nodes = [e.message for e in layer.repeats[0].entries if not is_constant(e.message)]
    products = Counter(node.op_type or "" for node in nodes if has_trait(node, "contraction"))
    if is_stacked and len(nodes) > _LARGE:
        return "layer"
    if products.total() > 1 and any(has_trait(node, "logits") for node in nodes):
        return "attention"
    if products and len(nodes) > _LARGE:
        return f"{snake_case(products.most_common(1)[0][0])}_block"
    has_mean = any(has_trait(node, "reduction") for node in nodes)
    if has_mean and not products and any(node.op_type == "Sqrt" for node in nodes):
        return "norm"
    plain: tuple[Trait, ...] = "movement", "broadcasting", "cast", "creation", "quantisation"
    telling = [node for node in nodes if not has_trait(node, *plain)]
    words = dict.fromkeys(snake_case(node.op_type or "") for node in [*telling, *nodes[-1:]])
    if len(words) == 1:
        words = dict.fromkeys(snake_case(node.op_type or "") for node in [nodes[0], nodes[-1]])
    name = "_".join([word for word in words if word][:2])
    return name if "_" in name else f"{name}_block".lstrip("_")


def name_layers(
    top: Sequence[Part], layers: Sequence[Layer], modules: Mapping[Entry, Module]
) -> None:
    """Sets the name of each layer, and the module of each repeat. `modules` has no Constants."""
    repeats = [repeat for layer in reversed(layers) for repeat in layer.repeats]
    for repeat in repeats:
        inside = [modules[entry] for entry in repeat.entries if entry in modules]
        repeat.module = common_module(inside) if 2 * inside.count(()) <= len(inside) else ()
    sizes, lengths = Counter[Module](), {len(repeat.module) for repeat in repeats}
    for module, count in Counter(modules.values()).items():
        sizes.update({module[:length]: count for length in lengths if length <= len(module)})
    stacked = {each.layer for each in stacks(top) if isinstance(each, Stack) and each.carried}
    free = FreeNames(())
    for layer in sorted(layers, key=lambda x: -len(x.repeats) * len(x.repeats[0].entries)):
        layer.name = free.fresh(_by_module(layer, sizes) or _by_operators(layer, layer in stacked))
    _number(top, ())
    for repeat in repeats:
        _number(repeat.parts, repeat.module)


def _number(parts: Iterable[Part], around: Module) -> None:
    """Makes up a module for each repeat that has none to itself."""
    repeats = [part for part in parts if isinstance(part, Repeat)]
    shared, numbers = Counter(repeat.module for repeat in repeats), Counter[Layer]()
    for repeat in repeats:
        if repeat.module in ((), around) or shared[repeat.module] > 1:
            stem = repeat.module if len(repeat.module) > len(around) else around
            repeat.module = (*stem, f"{repeat.layer.name}.{numbers[repeat.layer]}")
        numbers[repeat.layer] += 1

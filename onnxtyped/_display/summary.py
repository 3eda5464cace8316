"""The facts that introduce a model or a tensor, as labelled lines."""

from collections import Counter
from typing import TYPE_CHECKING

from onnxtyped._display import inventory
from onnxtyped._graph import names
from onnxtyped._support.depth import bounded_depth
from onnxtyped._support.text import byte_size, counted, listing, printable, shape_text, shorten
from onnxtyped._tensors import external
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._views.model import Model
from onnxtyped.errors import ExternalDataError

if TYPE_CHECKING:
    from onnxtyped._tensors.numbers import Statistics

Facts = list[tuple[str, str]]


def _tidy(facts: Facts) -> Facts:
    return [(printable(shorten(k, 28)), printable(shorten(v, 400))) for k, v in facts if v]


def side_files(model: Model) -> dict[str, bool]:
    """Each side file's location, and whether it can be opened."""
    found: dict[str, bool] = {}
    for tensor in model.tensors():
        location = external.location_of(tensor.proto)
        if tensor.storage == "external" and location not in found:
            try:
                found[location] = bool(external.open_side(tensor.proto._origin, location))
            except ExternalDataError:
                found[location] = False
    return found


@bounded_depth()
def model_facts(model: Model) -> Facts:
    top, every = len(model.graph.nodes), sum(len(b.node) for b in names.bodies(model.graph.proto))
    weights = inventory.weights(model)
    by_type: Counter[str] = Counter()
    for row in weights:
        by_type[str(row.dtype)] += row.size
    kinds = listing(f"{count:,} {dtype}" for dtype, count in by_type.most_common())
    total = byte_size(sum(row.nbytes for row in weights))
    numbers = counted(by_type.total(), "number")
    sides = (name + " (missing or refused)" * (not ok) for name, ok in side_files(model).items())
    facts = [
        ("graph", model.graph.name),
        ("producer", f"{model.producer_name} {model.producer_version}".strip()),
        ("IR version", str(model.ir_version)),
        ("opsets", ", ".join(f"{d or 'ai.onnx'} {v}" for d, v in model.opsets.items())),
        ("domain", model.domain),
        ("model version", str(model.model_version or "")),
        ("doc string", model.doc_string),
        ("nodes", f"{top:,}" + f", and {every - top:,} in nested graphs" * (every > top)),
        ("functions", listing(function.name for function in model.functions)),
        (
            "weights",
            f"{counted(len(weights), 'tensor')}, {numbers}, {total}" if weights else "none",
        ),
        ("by type", kinds if len(by_type) > 1 else ""),
        ("side files", listing(sides)),
    ]
    metadata = list(model.metadata.items())
    facts += [("metadata", f"{key} = {value}") for key, value in metadata[:20]]
    facts.append(("metadata", f"and {len(metadata) - 20:,} more" * (len(metadata) > 20)))
    return _tidy(facts)


def tensor_facts(tensor: Tensor | SparseTensor) -> Facts:
    """What can be said without reading the elements."""
    if isinstance(tensor, Tensor):
        storage: str = tensor.storage
    else:
        storage = f"sparse, {counted(tensor.values.size, 'value')}"
    return _tidy(
        [
            ("name", tensor.name),
            ("type", str(tensor.dtype)),
            ("shape", shape_text(tensor.shape)),
            ("size", f"{counted(tensor.size, 'element')}, {byte_size(tensor.nbytes)}, {storage}"),
        ]
    )


def statistics_facts(stats: "Statistics") -> Facts:
    shown = {
        name: f"{v:.6g}" if isinstance(v, float) else str(v) for name, v in stats._asdict().items()
    }
    facts = [(name, shown[name]) for name in ("min", "max", "mean") if stats.mean is not None]
    if stats.nan_count is not None:
        facts.append(("not finite", f"{stats.nan_count:,} NaN, {stats.inf_count:,} infinite"))
    return facts


def tensor_contents(tensor: Tensor | SparseTensor, width: int) -> tuple[Facts, str]:
    """Statistics, and a preview of the values."""
    import numpy as np

    from onnxtyped._tensors.numbers import statistics, widened

    array = tensor.numpy()
    facts = statistics_facts(statistics([array]))
    array, note = np.squeeze(array) if array.size else array.reshape(0), ""
    if array.ndim > 2 and array.size > 100:
        note = f"the first of {array.size // (array.shape[-2] * array.shape[-1]):,} matrices:\n"
        array = array[(0,) * (array.ndim - 2)]
    preview = np.array2string(
        widened(array),
        max_line_width=width,
        threshold=100,
        precision=4,
        formatter={"object": lambda text: repr(shorten(str(text), 40))},
    )
    return facts, note + preview

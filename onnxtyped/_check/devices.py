"""Checks how a model is spread over devices. Runtimes ignore this, so no flaw is an error."""

from collections import Counter
from collections.abc import Iterator

from onnxtyped._check.flaws import Context, Flaw, doubtful
from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._support.text import counted, quote
from onnxtyped._types.value_types import TensorType
from onnxtyped.proto import ModelProto, ShardingSpecProto


def check_configurations(context: Context, model: ModelProto) -> None:
    for position, each in enumerate(model.configuration):
        causes = []
        if not each.name:
            causes.append("the device configuration has no name")
        elif not context.report.is_new("configuration", each.name):
            causes.append(f"the device configuration {quote(each.name)} is defined twice")
        if (each.num_devices or 0) < 1:
            causes.append("num_devices must be at least 1")
        elif each.device and len(each.device) != each.num_devices:
            named = counted(len(each.device), "device")
            causes.append(f"it names {named}, but num_devices is {each.num_devices}")
        context.note(f"configuration[{position}]", map(doubtful, causes))


def _stated_rank(slot: Slot) -> int | None:
    if held := held_by(slot):
        return len(held.dims)
    types = (declared_type(mention.message) for mention in slot.declarations())
    shapes = (each.shape for each in types if isinstance(each, TensorType))
    return next((len(shape) for shape in shapes if shape is not None), None)


def _sharding_causes(spec: ShardingSpecProto, rank: int | None, count: int) -> Iterator[str]:
    groups = {entry.key or 0: entry.value for entry in spec.index_to_device_group_map}
    devices = (member for device in spec.device for member in groups.get(device, [device]))
    if count > 0 and (stray := next((d for d in devices if not 0 <= d < count), None)) is not None:
        yield f"names device {stray}, but the configuration has {counted(count, 'device')}"
    axes: Counter[int] = Counter()
    for dim in spec.sharded_dim:
        if dim.axis is None:
            yield "has a dimension with no axis"
        elif rank is not None and not -rank <= dim.axis < rank:
            yield f"has the axis {dim.axis}, but the rank is {rank}"
        else:
            axes[dim.axis % rank if rank else dim.axis] += 1
        if any((part.num_shards or 0) < 1 for part in dim.simple_sharding):
            yield "needs a num_shards of at least 1"
    yield from (f"has the axis {axis} twice" for axis, times in axes.items() if times > 1)


def device_flaws(context: Context, entry: Entry) -> Iterator[Flaw]:
    counts = context.lookups.device_counts
    own = {slot.name: slot for slot in (*entry.inputs, *entry.outputs) if slot}
    for configuration in entry.message.device_configurations:
        name = configuration.configuration_id or ""
        if name not in counts:
            message = f"the model has no device configuration {quote(name)}"
            yield doubtful(message + context.report.hint(name, counts), ("configuration", name))
        for spec in configuration.sharding_spec:
            subject = f"the sharding of {quote(spec.tensor_name)}"
            if slot := own.get(spec.tensor_name or ""):
                for cause in _sharding_causes(spec, _stated_rank(slot), counts.get(name, 0)):
                    yield doubtful(f"{subject} {cause}")
            else:
                yield doubtful(f"{subject} is of no input or output of this node")

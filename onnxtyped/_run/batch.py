"""Runs a few nodes of a graph as a model of their own, and times each."""

import re
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from typing import Literal, TypeAlias

import numpy as np

from onnxtyped._edit import calls
from onnxtyped._graph.core import Entry
from onnxtyped._graph.order import label_of
from onnxtyped._run.probe import Probe
from onnxtyped._run.values import array_type
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._semantics.control import is_looping
from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.frames import Frame
from onnxtyped._semantics.op import Op
from onnxtyped._tensors.conversion import PythonValue, renamed
from onnxtyped._tensors.tensor import SparseTensor, Tensor
from onnxtyped._types.value_types import SequenceType, TensorType, ValueType, write_type
from onnxtyped._views.model import Model
from onnxtyped._wire.structure import deep_copy
from onnxtyped.errors import OnnxError
from onnxtyped.proto import (
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    ValueInfoProto,
)

Operand: TypeAlias = PythonValue | Tensor | SparseTensor
"""What a node reads. A weight stays in its message."""
Sizes: TypeAlias = Literal["all", "fixed", "none"]
"""Which to declare. onnxruntime needs them to load some operators. But in a loop only the fixed
ones last, and it checks them against a branch that is not taken."""

_TRIES = 3
"""A first run is slowed by finding memory, and any by other programs, so the quickest counts."""
_LONG_SECONDS = 1.0
_LABEL = "onnxtyped_node_"
_MOST_EVENTS = 20_000
"""onnxruntime keeps about a kilobyte for each. Later runs are taken to last as long as these."""


def type_of(value: Operand, fact: Fact, sizes: Sizes) -> ValueType | None:
    """What a batch declares for a value that it is fed."""
    if isinstance(value, (Tensor, SparseTensor)):
        return None
    if isinstance(value, np.ndarray) and fact.kind != "optional":
        shape: tuple[int | None, ...] | None = value.shape if sizes != "none" else None
        if sizes == "fixed":
            known = fact.shape if fact.shape and fact.rank == value.ndim else (None,) * value.ndim
            shape = tuple(
                n if n == size else None for n, size in zip(value.shape, known, strict=True)
            )
        return TensorType(array_type(value).dtype, shape)
    if isinstance(value, list) and value and fact.kind != "optional":
        return SequenceType(type_of(value[0], fact.item or Fact(), "none"))
    return fact.to_type(lambda size: None)


class Batch:
    def __init__(
        self,
        model: ModelProto,
        frame: Frame,
        entries: Sequence[Entry],
        operands: Mapping[str, Operand],
        sizes: Sizes = "all",
        *,
        is_timed: bool = False,
    ) -> None:
        """`operands` is a sample of what the nodes read from outside."""
        self._model, self._frame, self._entries = model, frame, entries
        inner = [
            each.message for entry in entries if entry.children for each in entry.with_nested()
        ]
        self._may_loop = any(is_looping(Op.of(node, frame.opsets)) for node in inner) or bool(
            inner and model.functions
        )
        """If so it is timed by the clock, since onnxruntime would keep events without limit."""
        self._is_timed, self._runs, self._timed_runs, self._tries = is_timed, 0, 0, 0
        self._elapsed, self._count = 0.0, len(inner or entries)
        self._events: dict[str, float] | None = None
        self._sample = dict(operands)
        outputs = [slot.name for entry in entries for slot in entry.outputs if slot]
        graph = GraphProto(name="batch", node=self._nodes())
        for name, value in operands.items():
            if isinstance(value, Tensor):
                graph.initializer.append(renamed(value, name).proto)
            elif isinstance(value, SparseTensor):
                graph.sparse_initializer.append(renamed(value, name).proto)
            else:
                declared = write_type(type_of(value, frame.fact(name), sizes))
                graph.input.append(ValueInfoProto(name=name, type=declared))
        opsets = opsets_in_force(model) | dict(frame.opsets)
        proto = ModelProto(
            ir_version=max(model.ir_version or 0, 4),
            opset_import=[OperatorSetIdProto(domain=d, version=v) for d, v in opsets.items()],
            graph=graph,
            functions=list(model.functions) if len(entries) == 1 else [],
        )
        try:
            self._probe = Probe(
                Model(proto),
                outputs,
                threads=int(is_timed),
                is_timed=is_timed and not self._may_loop,
            )
        except OnnxError as error:
            raise self._explained(error) from None

    def _nodes(self) -> list[NodeProto]:
        nodes = [deep_copy(entry.message) for entry in self._entries]
        if self._frame.arguments is not None:
            calls.leave_out(nodes, self._frame.omitted)
            calls.bind_attributes(nodes, {k: v for k, v in self._frame.arguments.items() if v})
        for index, node in enumerate(nodes):
            node.name = f"{_LABEL}{index}"
        return nodes

    def _explained(self, error: OnnxError) -> OnnxError:
        def label(found: re.Match[str]) -> str:
            return label_of(self._entries[int(found[1]) % len(self._entries)])

        return OnnxError(re.sub(rf"{_LABEL}(\d+)", label, str(error)))

    def run(self, operands: Mapping[str, Operand]) -> dict[str, PythonValue]:
        """Every output of every node."""
        feeds = {k: v for k, v in operands.items() if not isinstance(v, (Tensor, SparseTensor))}
        took: list[float] = []
        try:
            for _ in range(_TRIES if self._is_timed and not self._runs else 1):
                results: dict[str, PythonValue] = {}  # so that its memory is used again
                start = time.perf_counter()
                results = self._probe.run(feeds)
                took.append(time.perf_counter() - start)
                if took[-1] > _LONG_SECONDS:
                    break
        except OnnxError as error:
            raise self._explained(error) from None
        self._elapsed += min(took)
        self._runs, self._tries = self._runs + 1, self._tries or len(took)
        if self._is_timed:
            self._sample = {**operands, **results}
            if self._runs * self._count >= _MOST_EVENTS:
                self._stop_timing()
        return results

    def _stop_timing(self) -> dict[str, float]:
        if self._events is None:
            self._timed_runs = self._runs
            self._events = {}
            runs = [] if self._may_loop else self._probe.timings()
            for name in {name for run in runs for name in run}:
                took = [run.get(name, 0.0) for run in runs]
                self._events[name] = min(took[: self._tries]) + sum(took[self._tries :])
        return self._events

    def seconds(self) -> dict[Entry, float]:
        """What each node took over all runs. Call it after the last."""
        if self._may_loop:
            return {self._entries[0]: self._elapsed}
        events = self._stop_timing()
        found = {e: events.pop(f"{_LABEL}{i}", None) for i, e in enumerate(self._entries)}
        # An operator with no kernel is written out as nodes that bear no name of ours. The Casts
        # around float16 are there mostly because every value is an output.
        rest = sum(took for name, took in events.items() if not name.startswith("Inserted"))
        silent = [entry for entry, took in found.items() if took is None]
        shares = [self._alone(entry) if rest and len(silent) > 1 else 1.0 for entry in silent]
        for entry, share in zip(silent, shares, strict=True):
            found[entry] = rest * share / (sum(shares) or 1)
        return {e: (took or 0.0) * self._runs / self._timed_runs for e, took in found.items()}

    def _alone(self, entry: Entry) -> float:
        operands = {s.name: self._sample[s.name] for s in entry.reads() if s.name in self._sample}
        with closing(Batch(self._model, self._frame, [entry], operands, is_timed=True)) as batch:
            batch.run(operands)
            return batch.seconds()[entry]

    def close(self) -> None:
        self._sample = {}
        self._probe.close()

"""Runs a copy of a model that returns its inner values too."""

import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from onnxtyped._files.locking import temporary_model
from onnxtyped._files.save import save
from onnxtyped._graph.functions import every_node, key_of
from onnxtyped._graph.names import roots_of
from onnxtyped._run.inputs import fitted_to
from onnxtyped._run.session import RuntimeSession, refusal_text
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import opsets_in_force
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._semantics.inference.engine import infer_model
from onnxtyped._tensors.conversion import PythonValue
from onnxtyped._tensors.from_numpy import from_array
from onnxtyped._tensors.sparse import to_dense
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError
from onnxtyped.proto import ModelProto, ValueInfoProto


class Probe:
    def __init__(
        self,
        model: Model,
        names: Sequence[str],
        label: str = "the model",
        shared: Collection[str] | None = None,
        *,
        threads: int = 0,
        is_timed: bool = False,
    ) -> None:
        """`names` are the values to return, and `shared` all that two compared models have."""
        self._model, self._names, self._label = model, names, label
        copy = model.copy()
        if shared is not None:
            _seed_random_operators(copy.proto, shared)
        outputs = set(copy.outputs.keys())
        inner = [ValueInfoProto(name=name) for name in names if name not in outputs]
        copy.graph.proto.output = [*copy.graph.proto.output, *inner]
        with ExitStack() as stack:
            self._path = stack.enter_context(temporary_model())
            save(copy, self._path)
            with self._refusals("load"):
                self._session = RuntimeSession(
                    self._path, optimize=False, threads=threads, is_timed=is_timed
                )
            self._folder = stack.pop_all()

    def timings(self) -> list[dict[str, float]]:
        return self._session.timings()

    def close(self) -> None:
        del self._session
        self._folder.close()

    @contextmanager
    def _refusals(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (NotImplementedError, OnnxError) as error:
            cause = refusal_text(str(error), self._path)
            raise OnnxError(f"onnxruntime cannot {verb} {self._label}: {cause}") from None

    def run(self, feeds: Mapping[str, PythonValue]) -> dict[str, PythonValue]:
        """Raises `OnnxError` with onnxruntime's message."""
        own = fitted_to(self._model, feeds)
        with self._refusals("run"):
            try:
                return self._values(own, self._names)
            except NotImplementedError:  # one run cannot return both narrow tensors and containers
                root = infer_model(self._model.proto).root
                tensors = [name for name in self._names if root.fact(name).kind == "tensor"]
                others = [name for name in self._names if root.fact(name).kind != "tensor"]
                return self._values(own, tensors) | self._values(own, others)

    def _values(
        self, feeds: Mapping[str, PythonValue], names: Sequence[str]
    ) -> dict[str, PythonValue]:
        return dict(zip(names, map(_dense, self._session.run(feeds, names)), strict=True))


def _dense(result: Any) -> PythonValue:
    """onnxruntime returns a sparse initializer in a class of its own."""
    if hasattr(result, "get_coo_data"):
        parts = (
            from_array(x, "", True) for x in (result.values(), result.get_coo_data().indices())
        )
        return to_dense(next(parts), next(parts), result.dense_shape())
    value: PythonValue = result
    return value


def _seed_random_operators(model: ModelProto, shared: Collection[str]) -> None:
    """So that both models draw the same numbers. Nodes that cannot be paired get one seed."""
    opsets = opsets_in_force(model)
    for root in roots_of(model):
        for node in every_node(root):
            domain, op, _ = key_of(node)
            signature = signature_of(domain, op, opsets.get(domain))
            setting = signature.attributes.get("seed") if signature else None
            if setting and all(each.name != "seed" for each in node.attribute):
                name = next((name for name in node.output if name in shared), "")
                seed = 1 + zlib.crc32(name.encode(errors="replace")) % (1 << 20)
                node.attribute = [*node.attribute, make_attribute("seed", seed, setting.kind)]

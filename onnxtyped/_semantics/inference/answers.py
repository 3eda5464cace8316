"""What the rules gave in one run of inference, so that a like node costs one look-up."""

from collections.abc import Hashable, Sequence

from onnxtyped._semantics.inference.facts import Fact
from onnxtyped._semantics.inference.literals import has_floats


class Answers:
    """A `setting` is all but the inputs that an answer rests on. Inputs are told by their `id`."""

    def __init__(self) -> None:
        self._outputs: dict[Hashable, list[Fact]] = {}
        self._inputs: list[Sequence[Fact | None]] = []
        """Kept alive, so that no other fact gets one of their `id`s."""

    def find(self, setting: Hashable, inputs: Sequence[Fact | None]) -> list[Fact] | None:
        exact = self._outputs.get((setting, *map(id, inputs)))
        return exact or self._outputs.get(_without_floats(setting, inputs))

    def keep(
        self,
        setting: Hashable,
        inputs: Sequence[Fact | None],
        outputs: list[Fact],
        saw_floats: bool,
    ) -> None:
        self._inputs.append(inputs)
        self._outputs[setting, *map(id, inputs)] = outputs
        if not saw_floats:
            self._outputs[_without_floats(setting, inputs)] = outputs


def _without_floats(setting: Hashable, inputs: Sequence[Fact | None]) -> Hashable:
    """A key for nodes that differ only in small weights, such as scales, that no rule looks at."""
    return setting, *[(f.dtype, f.shape) if f and has_floats(f) else id(f) for f in inputs]

"""What a rule finds, before it has a place and a severity, and the context that gives it those."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from onnxtyped._check.report import Collector, Severity
from onnxtyped._graph.core import Scope
from onnxtyped._graph.functions import functions_of
from onnxtyped._schema.signature import Signature
from onnxtyped.proto import AttributeProto, FunctionProto, ModelProto


class Gravity(Enum):
    UNREADABLE = auto()
    """Data cannot be read."""
    INVALID = auto()
    """`onnx.checker` rejects it."""
    FORMAL = auto()
    """`onnx.checker` rejects it, though the model may run. `build.model` lets it pass."""
    UNRUNNABLE = auto()
    """`onnx.checker` accepts it, but no runtime can run it."""
    DOUBTFUL = auto()
    """It breaks the specification's prose, or some runtimes refuse it."""


class Flaw(NamedTuple):
    gravity: Gravity
    message: str
    cause: Hashable = None
    """The same in all the flaws that one mistake explains."""
    part: str = ""
    """What follows the place, such as `.values`."""
    misleads: bool = True
    """Whether, as an error, it makes the types that follow from its subject meaningless."""


def invalid(message: str, cause: Hashable = None) -> Flaw:
    return Flaw(Gravity.INVALID, message, cause)


def formal(message: str, cause: Hashable = None) -> Flaw:
    return Flaw(Gravity.FORMAL, message, cause)


def unrunnable(message: str, cause: Hashable = None) -> Flaw:
    return Flaw(Gravity.UNRUNNABLE, message, cause)


def doubtful(message: str, cause: Hashable = None) -> Flaw:
    return Flaw(Gravity.DOUBTFUL, message, cause)


class Verdict(NamedTuple):
    """What holds for all nodes of one outline."""

    flaws: tuple[Flaw, ...]
    signature: Signature | None
    has_contents: bool
    """Whether an attribute holds text, a tensor or a type, which differ from node to node."""


class Annex(NamedTuple):
    """A graph that no node holds, training's or a function's default, and what is around it."""

    scope: Scope
    may_read: Callable[[str], bool]
    is_taken: Callable[[str], bool]
    continues: bool = False
    """Whether it is joined to the graph around it, as training's algorithm is."""


class Lookups:
    """What holds throughout the model. Each part is gathered when it is first needed."""

    def __init__(self, model: ModelProto) -> None:
        self.model = model
        self.attribute_uses: dict[int, dict[str, list[AttributeProto]]] = {}
        """By a function's `id` and a parameter's name, the attributes that refer to it."""
        self.sound_tensors: set[Hashable] = set()
        """The outlines of the tensors in which nothing was found."""

    @cached_property
    def functions(self) -> Mapping[tuple[str, str, str], FunctionProto]:
        return functions_of(self.model)

    @cached_property
    def function_names(self) -> Mapping[str, dict[str, None]]:
        """By domain."""
        found: dict[str, dict[str, None]] = {}
        for domain, name, _ in self.functions:
            found.setdefault(domain, {})[name] = None
        return found

    @cached_property
    def device_counts(self) -> Mapping[str, int]:
        """By the name of a device configuration."""
        return {each.name or "": each.num_devices or 0 for each in self.model.configuration}


@dataclass
class Context:
    """What applies in the part of the model being checked. Vary it with `dataclasses.replace`."""

    report: Collector
    lookups: Lookups
    ir_version: int
    opsets: Mapping[str, int]
    parameters: Mapping[str, AttributeProto | None] | None = None
    """In a function, its attributes with their defaults."""
    in_default: bool = False
    """In the default of a function's attribute."""
    annex: Annex | None = None
    is_verified: bool = True
    """False where `onnx.checker` does not look: in training graphs, and functions before IR 8."""
    is_loaded: bool = True
    """False where a runtime does not look: in training graphs, and functions that nothing calls."""
    verdicts: dict[Hashable, Verdict] = field(default_factory=dict, init=False)

    def severity(self, gravity: Gravity) -> Severity:
        if self.in_default and gravity is Gravity.INVALID:  # a default may never be used
            gravity = Gravity.FORMAL
        is_error = {
            Gravity.UNREADABLE: True,
            Gravity.INVALID: self.is_verified,
            Gravity.FORMAL: self.is_verified and self.report.is_formal,
            Gravity.UNRUNNABLE: self.is_loaded,
            Gravity.DOUBTFUL: False,
        }
        return "error" if is_error[gravity] else "warning"

    def note(self, where: str, flaws: Iterable[Flaw], subject: object = None) -> None:
        """Reports the flaws of `subject`, a node or a tensor, or of whatever is at `where`."""
        for flaw in flaws:
            fold_from = 3 if flaw.gravity is Gravity.UNREADABLE else 2  # name what is lost, if few
            severity = self.severity(flaw.gravity)
            self.report.add(severity, where + flaw.part, flaw.message, flaw.cause, fold_from)
            if subject is not None and flaw.misleads and flaw.gravity is not Gravity.DOUBTFUL:
                self.report.broken.add(id(subject))

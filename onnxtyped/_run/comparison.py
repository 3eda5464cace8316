"""The result of running two models side by side."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from onnxtyped._support.table import Table, column
from onnxtyped._support.text import counted, quote
from onnxtyped._tensors.conversion import PythonValue

_MOST_SHOWN = 10


@dataclass(frozen=True)
class ComparedValue:
    """One value, as both models computed it."""

    name: str = column()
    op_type: str = column()
    """Of the node that computes it in the first model."""
    type: str = column(fold=2)
    """Its element type and shape in the first model's run."""
    is_output: bool = column(fold=3)
    differs: bool = column()
    max_difference: float | None = column(default=None)
    """The largest absolute difference. None where types or shapes differ."""
    detail: str = column(fold=1, default="")


class Comparison:
    """How two models' values differ on the same inputs. It is falsy when they agree."""

    values: Table[ComparedValue]
    """Every shared value and every output, in the order in which the first model computes them."""
    feeds: Mapping[str, PythonValue]
    """The inputs of the run, given or made."""
    rtol: float
    """The relative tolerance that was applied."""

    def __init__(
        self, values: list[ComparedValue], feeds: Mapping[str, PythonValue], rtol: float
    ) -> None:
        self.values, self.feeds, self.rtol = Table(ComparedValue, values), feeds, rtol

    @property
    def differing(self) -> Table[ComparedValue]:
        """The rows of `values` that differ."""
        return self.values.where(lambda value: value.differs)

    @property
    def first(self) -> str | None:
        """The name of the first value that differs, or None if all agree."""
        return next((value.name for value in self if value.differs), None)

    @property
    def verdict(self) -> str:
        """The result in one line."""
        outputs = [value for value in self if value.is_output]
        if not self:
            largest = max((value.max_difference or 0.0 for value in outputs), default=0.0)
            gap = f"differ by at most {largest:.3g}" if largest else "are equal"
            return f"the models agree on {counted(len(self.values), 'value')}; the outputs {gap}"
        wrong = sum(value.differs for value in outputs)
        return (
            f"the models differ in {len(self.differing):,} of {counted(len(self.values), 'value')}"
            f" and {wrong:,} of {counted(len(outputs), 'output')}, first in {quote(self.first)}"
        )

    def __bool__(self) -> bool:
        return self.first is not None

    def __iter__(self) -> Iterator[ComparedValue]:
        return iter(self.values)

    def __str__(self) -> str:
        shown = Table(ComparedValue, self.differing[:_MOST_SHOWN], omit=["is_output", "differs"])
        return f"{self.verdict}\n{shown}" if self else self.verdict

    def __repr__(self) -> str:
        return f"Comparison({counted(len(self.values), 'value')}, first={self.first!r})"

    def _repr_html_(self) -> str:
        return (self.differing or self.values)._repr_html_()

"""What each node of the file costs, for showing beside it."""

from collections.abc import Iterable
from typing import NamedTuple

from onnxtyped._cost.counting import charges_of
from onnxtyped._cost.formula import Formula, total
from onnxtyped._graph.core import Entry
from onnxtyped._views.model import Model


class Price(NamedTuple):
    parameters: int = 0
    macs: int | Formula = 0


def price_of(prices: Iterable[Price]) -> Price:
    every = list(prices)
    return Price(sum(each.parameters for each in every), total(each.macs for each in every))


def prices_of(model: Model) -> dict[Entry, Price]:
    """A node includes its graphs and the function that it calls. A node in a function counts for
    all calls together."""
    found: dict[Entry, list[Price]] = {}
    for charge in charges_of(model, {}, {}):
        if any(price := Price(charge.parameters, charge.counts["macs"])):
            for entry in (*charge.visit.call.callers, charge.visit.entry):
                owners = (scope.owner for scope in entry.scope.outwards())
                for each in filter(None, (entry, *owners)):
                    found.setdefault(each, []).append(price)
    return {entry: price_of(prices) for entry, prices in found.items()}

"""The tables of rules. The modules in `rules` fill them."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

from onnxtyped._passes.set_opset.move import Move

Rule: TypeAlias = Callable[[Move], None]
_Key = TypeVar("_Key")

STEPS: dict[tuple[str, int, str], Rule] = {}
"""By operator, the newer of the two versions, and the way that the node goes."""
SUBSTITUTES: dict[str, Rule] = {}
"""For an operator that the target opset lacks or deprecates, where writing it out is not all."""
FINISHES: dict[str, Rule] = {}
"""For a node that has arrived, whether or not its operator changed on the way."""


def _into(table: dict[_Key, Rule], keys: list[_Key]) -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        assert table.keys().isdisjoint(keys), keys
        table.update(dict.fromkeys(keys, rule))
        return rule

    return register


def up(op_types: str, version: int) -> Callable[[Rule], Rule]:
    """For the step to `version` from the one before."""
    return _into(STEPS, [(op_type, version, "up") for op_type in op_types.split()])


def down(op_types: str, version: int) -> Callable[[Rule], Rule]:
    """For the step from `version` to the one before."""
    return _into(STEPS, [(op_type, version, "down") for op_type in op_types.split()])


def substitute(op_types: str) -> Callable[[Rule], Rule]:
    return _into(SUBSTITUTES, op_types.split())


def finish(op_types: str) -> Callable[[Rule], Rule]:
    return _into(FINISHES, op_types.split())


def written_as(function: Callable[..., Any]) -> Rule:
    """The rule that replaces a node by one of the functions in `written_out`."""
    return lambda move: move.write_out(function)


def as_it_is(move: Move) -> None:
    """The node needs no change but what every step makes: see `nodes`."""


def extended(op_types: str, version: int) -> None:
    """The newer version only has more inputs, attributes or choices, which are optional. A node
    can go down if it leaves them at their defaults."""
    up(op_types, version)(as_it_is)
    down(op_types, version)(as_it_is)


def widened(op_types: str, version: int) -> Callable[[Rule], Rule]:
    """The newer version takes all that the older did. The rule is for the way down."""
    up(op_types, version)(as_it_is)
    return down(op_types, version)

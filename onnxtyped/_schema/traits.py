"""What an operator is like, as schemas/operator-traits.toml has it."""

from functools import cache

from onnxtyped._schema.domains import standard_domain
from onnxtyped.proto import NodeProto
from onnxtyped_generated.traits import TRAITS, Trait


@cache
def _having(traits: tuple[Trait, ...]) -> frozenset[tuple[str, str]]:
    wanted = set[str](traits)
    return frozenset(key for key, own in TRAITS.items() if wanted.intersection(own.split()))


def has_trait(node: NodeProto, *traits: Trait) -> bool:
    """Whether the node's operator has any of these traits or kinds. An unknown one has none."""
    domain = node._domain
    return (standard_domain(domain) if domain else "", node._op_type) in _having(traits)


@cache
def operators_with(*traits: Trait, domain: str = "") -> frozenset[str]:
    """The operators of a domain that have any of these traits or kinds."""
    return frozenset(name for home, name in _having(traits) if home == domain)

"""What a box says of the nodes in it."""

from collections import Counter
from collections.abc import Iterable

from onnxtyped._cost.by_entry import Price
from onnxtyped._cost.formula import Formula, known_part
from onnxtyped._graph.core import Entry
from onnxtyped._schema.traits import has_trait
from onnxtyped._support.text import counted
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import from_terms, terms_of


def rounded(count: int) -> str:
    """Such as `200`, `3.2k` or `22.6M`."""
    for power, unit in ((12, "T"), (9, "G"), (6, "M"), (3, "k")):
        if abs(count) * 10_000 >= 9_995 * 10**power:
            return f"{max(min(count, 10**100), -(10**100)) / 10**power:.3g}{unit}"
    return str(count)


def _leading_term(macs: int | Formula) -> str:
    """The term with the largest factor, such as `1.77M × batch × seq + …`."""
    terms = terms_of(known_part(macs))
    if not terms:
        return "?"
    monomial, factor = max(terms.items(), key=lambda term: term[1])
    names = " × " + text(from_terms({monomial: 1})).replace(" * ", " × ") if monomial else ""
    is_partial = len(terms) > 1 or (isinstance(macs, Formula) and not macs.is_complete)
    return rounded(factor) + names + " + …" * is_partial


def price_lines(price: Price) -> list[str]:
    lines = [f"{rounded(price.parameters)} parameters"] * bool(price.parameters)
    return lines + [f"{_leading_term(price.macs)} MACs"] * (price.macs != 0)


def contents_line(entries: Iterable[Entry]) -> str:
    """Such as `41 nodes: MatMul, Softmax`, naming the operators that say most."""
    nodes = [entry.message for entry in entries]
    weights: Counter[str] = Counter()
    for node in nodes:
        is_telling = has_trait(node, "contraction", "normalisation", "pooling", "control")
        is_plumbing = has_trait(node, "movement", "creation")
        weights[node.op_type or "?"] += 1_000_000 if is_telling else 1 if is_plumbing else 1000
    first = ", ".join(name for name, _ in weights.most_common(2))
    return counted(len(nodes), "node") + f": {first}" * bool(first) + ", …" * (len(weights) > 2)

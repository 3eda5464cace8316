"""Operators that only move elements about, and those that give sizes."""

from onnxtyped._semantics.ranges.estimate import Estimate, rule, rule_for
from onnxtyped._semantics.ranges.interval import ZERO, Range


@rule_for("movement")
def movement(op: Estimate) -> list[Range]:
    return [Range().union(*op.data())] * len(op.node.output)


@rule("Identity")
def identity(op: Estimate) -> Range:
    op.result = op.operand(0)
    return op.range(0)


@rule("Expand")
def expand(op: Estimate) -> Range:
    op.result = op.operand(0)._replace(token=object(), stored=None, are_shares=False)
    return op.range(0)


@rule_for("filling")
def filling(op: Estimate) -> Range:
    filler = ZERO if len(op.data()) == 1 else Range()
    if op.get_text("mode", "constant") != "constant":
        return op.range(0)
    if "value" in op.attributes:
        filler = Range.exactly(op.attribute("value", 0))
    return filler.union(*op.data())


@rule("Shape")
def shape(op: Estimate) -> Range:
    sizes = op.fact(0).shape
    sizes = (None,) if sizes is None else sizes[op.get_int("start") : op.attribute("end")]
    return Range.over((op.count([size]) for size in sizes), whole=True)


@rule("Size")
def size(op: Estimate) -> Range:
    return Range.between(*op.count(op.fact(0).shape), whole=True)


@rule("SequenceLength")
def sequence_length(op: Estimate) -> Range:
    return Range.between(*op.count([op.fact(0).length]), whole=True)

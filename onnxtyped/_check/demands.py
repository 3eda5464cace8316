"""Reports a contract that nothing can meet, and a dynamic axis that can take only one size."""

from onnxtyped._check.report import Collector, node_place
from onnxtyped._contract.analysis import Analysis, glance
from onnxtyped._contract.dimensions import dimensions_of
from onnxtyped._contract.rules import Rule
from onnxtyped._semantics.inference.frames import Inference
from onnxtyped._support.text import listing, printable, quote
from onnxtyped._types.size_math import is_resolved
from onnxtyped._types.size_text import text
from onnxtyped.proto import ModelProto


def _is_suspect(model: ModelProto, inference: Inference) -> bool:
    """A contract takes an inference of its own, which this one mostly shows to be needless."""
    if not any(frame.demands for frame in inference.root.walk()):
        return False
    axes = dimensions_of(model).axes
    for dim, places in axes.items():
        for name, axis in places:
            sizes = (inference.root.fact(name).shape or ())[axis : axis + 1]
            if not any(is_resolved(size) and text(size) == dim for size in sizes):
                return True
    quick = glance(inference)
    return bool(quick.clashes or quick.forced)


def check_demands(report: Collector, model: ModelProto, inference: Inference) -> None:
    """For a model in which no error was found. `inference` must have kept the nodes' demands."""
    if not _is_suspect(model, inference):
        return

    def place(rule: Rule) -> str:
        body, position = rule.place
        return node_place(report.places.get(id(body), "graph"), position, body.node[position])

    analysis = Analysis(model)
    for clash in analysis.reduction.clashes[:1]:
        others = [r for r in analysis.rules if r.text != clash.text and {*r.names} & {*clash.names}]
        causes = listing(f"{printable(rule.text)} for {place(rule)}" for rule in others)
        message = f"it needs {printable(clash.text)}" + f", but also {causes}" * bool(others)
        report.add("error", place(clash), f"no input meets the model's contract: {message}")
        return
    for dim, rule in analysis.reduction.forced.items():
        name, axis = analysis.dimensions.axes[dim][0]
        if name not in analysis.dimensions.defaulted:
            found = f"axis {axis} of the input {quote(name)} is declared dynamic"
            remedy = "fix its size, or change this node"
            message = f"{found}, but can take only one size: {printable(rule.text)}; {remedy}"
            report.add("warning", place(rule), message)

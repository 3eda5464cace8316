"""Turns obstacles into problems: one for each cause, with a count, an example and what mends it."""

from collections.abc import Iterator

from onnxtyped._check.report import Collector, node_place
from onnxtyped._check.targets.nodes import element_lack, judge
from onnxtyped._check.targets.obstacles import Needs, Obstacle, version_lacks
from onnxtyped._check.targets.runtimes import Runtime, known_runtimes
from onnxtyped._support.collector import paused_collector
from onnxtyped._support.text import counted, listing, quote
from onnxtyped.proto import ModelProto


def _place(report: Collector, obstacle: Obstacle) -> str:
    if obstacle.frame is None:
        return "model.ir_version" if obstacle.lack.kind == "ir_version" else "model.opset_import"
    body = report.places.get(id(obstacle.frame.body), "graph")
    if obstacle.node is None:
        return f"{body}, value {quote(obstacle.value)}"
    return node_place(body, obstacle.position, obstacle.node)


def _is_gone(obstacle: Obstacle, runtime: Runtime, model: ModelProto) -> bool:
    if obstacle.use:
        is_known = (obstacle.use.opset or 0) <= runtime.opsets.get(obstacle.use.domain, 0)
        return is_known and judge(runtime, obstacle.use) is None
    if obstacle.frame:
        is_element = obstacle.lack.cause.startswith("has no element")
        return is_element and not element_lack(
            runtime, obstacle.frame.fact(obstacle.value), "value"
        )
    subject = obstacle.lack.cause.partition(" up to ")[0]
    return all(
        each.cause.partition(" up to ")[0] != subject for each in version_lacks(runtime, model)
    )


def _changes(obstacle: Obstacle, runtime: Runtime, survey: Needs) -> Iterator[str]:
    """What could be done to the model."""
    lack, use = obstacle.lack, obstacle.use
    if lack.kind == "ir_version":
        is_lower = survey.model.ir_version is not None
        yield "lower it with passes.retarget" if is_lower else "set model.proto.ir_version"
    elif lack.kind == "opset":
        yield "convert the model with passes.retarget"
    elif lack.kind == "shape":
        yield "fix it with edit.set_shape" if obstacle.value else "compute it in another way"
    elif lack.takes:
        types = listing((str(dtype) for dtype in sorted(lack.takes)), 8)
        yield f"cast to a type that it has ({types}), as passes.retarget does where that is exact"
    elif use is None or lack.dtype:
        yield "give the value another type"
    elif obstacle.node and survey.called_by(obstacle.node):
        yield "inline the function with passes.retarget"
    else:
        if runtime.release and use.opset and lack.kind == "operator":
            every = range(1, runtime.opsets.get(use.domain, 0) + 1)
            fitting = [n for n in every if not judge(runtime, use._replace(opset=n))]
            if nearest := sorted((abs(n - use.opset), n) for n in fitting):
                yield f"convert the model to opset {nearest[0][1]}"
        yield "write it out in other operators, as passes.retarget does for many"


def _remedy(obstacle: Obstacle, runtime: Runtime, survey: Needs) -> str:
    remedies = list(_changes(obstacle, runtime, survey))
    if runtime.release:
        known = known_runtimes()
        later = known[known.index(runtime) + 1 :]
        if found := next((each for each in later if _is_gone(obstacle, each, survey.model)), None):
            remedies.append(f"use {found.name}")
    return ", or ".join(remedies)


def check_target(report: Collector, model: ModelProto, runtime: Runtime) -> None:
    """Adds to a report that has the model's other problems."""
    survey = Needs(model)
    groups: dict[tuple[str, str], dict[str, Obstacle]] = {}
    for obstacle in survey.obstacles(runtime):
        places = groups.setdefault((obstacle.lack.kind, obstacle.lack.cause), {})
        places.setdefault(_place(report, obstacle), obstacle)
    for (_, cause), places in groups.items():
        where, first = next(iter(places.items()))
        count = counted(len(places), "value" if first.node is None else "node")
        message = f"{runtime.name} {cause}" + f" ({count})" * bool(first.frame)
        report.add("error", where, f"{message}; {_remedy(first, runtime, survey)}")


@paused_collector()
def oldest_release(model: ModelProto) -> str:
    """The first release of onnxruntime that loads the model, as `show` says it."""
    survey, known = Needs(model), known_runtimes()
    for runtime in known:
        if (obstacle := next(survey.obstacles(runtime), None)) is None:
            break
    number = runtime.name.removeprefix("onnxruntime ")
    if obstacle:
        return f"none loads it: {number} {obstacle.lack.cause}"
    faults = (each for each in survey.inference.findings if each.stale is None)
    if any(each.kind == "type" and not each.conditional for each in faults):
        return "none loads it: a node's types do not fit"
    return f"{number} is the oldest that loads it" + ", of those we know" * (runtime is known[0])

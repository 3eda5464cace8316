"""Turns what inference finds into problems: nodes that cannot run, and false declarations."""

from collections import Counter
from collections.abc import Hashable
from functools import cached_property
from typing import NamedTuple

from onnxtyped._check.demands import check_demands
from onnxtyped._check.indices import index_faults
from onnxtyped._check.origins import Origins, describe, first_in_runs
from onnxtyped._check.reach import Frames, Loader, Reach
from onnxtyped._check.report import Collector, Severity, node_place
from onnxtyped._graph.constants import held_by
from onnxtyped._graph.core import Entry, Slot
from onnxtyped._graph.declarations import declared_type
from onnxtyped._graph.names import Body
from onnxtyped._graph.scopes import scope_of
from onnxtyped._schema.catalog import signature_of
from onnxtyped._schema.domains import standard_domain
from onnxtyped._semantics.inference.engine import infer_model, infer_node
from onnxtyped._semantics.inference.facts import UNKNOWN, Fact
from onnxtyped._semantics.inference.findings import Finding, NodeFault
from onnxtyped._semantics.inference.frames import Frame, Inference
from onnxtyped._semantics.inference.knowledge import SOUND, USUAL
from onnxtyped._support.text import listing, printable, quote
from onnxtyped.proto import GraphProto, ModelProto, NodeProto

_IF_DECLARED = "if the declared types hold, "


def _allowed(frame: Frame, node: NodeProto, outputs: list[Fact]) -> list[Fact]:
    """The element types that a node which cannot run would give, unless they are its fault."""
    domain = standard_domain(node.domain)
    signature = signature_of(domain, node.op_type or "", frame.opsets.get(domain))
    ports = (signature and signature.output_at(index) for index in range(len(outputs)))
    return [
        fact if port and port.allowed.takes(fact.to_type()) else UNKNOWN
        for port, fact in zip(ports, outputs, strict=True)
    ]


def _infer(report: Collector, model: ModelProto, *, declared: bool) -> Inference:
    inputs = model.graph.input if model.graph else ()
    inference = infer_model(
        model,
        inputs={info.name or "": UNKNOWN for info in inputs if id(info) in report.broken},
        declared=declared,
        # That sizes of one name are equal is a formality: runtimes do not compare them.
        assume=USUAL if declared or report.is_formal else SOUND,
        recover=_allowed,
        ignore=report.broken,
        demands=declared and report.is_formal,
    )
    inference.findings += [
        fault
        for frame in inference.root.walk()
        for fault in index_faults(frame)
        if id(fault.node) not in report.broken
    ]
    return inference


def _identity(finding: Finding) -> tuple[int, ...]:
    """The same for one node in one call, in any run of inference."""
    return id(finding.node), *(id(step.node) for step in finding.route)


class _Fault(NamedTuple):
    finding: Finding
    entry: Entry
    severity: Severity
    proviso: str
    sources: dict[Slot, Slot]
    """For each input, the value that it has its type from; for other faults, itself."""


class _Findings:
    def __init__(self, report: Collector, model: ModelProto, inference: Inference) -> None:
        self.report, self.model = report, model
        self.frames, self.loader, self.origins = Frames(inference), Loader(), Origins()
        self.faults: dict[Entry, _Fault] = {}
        self.stale: dict[Slot, Finding] = {}
        for finding in inference.findings:
            if finding.stale is not None:
                self._add_stale(finding, finding.stale)
            elif finding.node is not None:
                self._add_fault(finding, finding.node)

    @cached_property
    def undeclared(self) -> Inference:
        """What follows from the model's inputs alone."""
        return _infer(self.report, self.model, declared=False)

    @cached_property
    def certain(self) -> set[tuple[int, ...]]:
        return set(map(_identity, self.undeclared.findings))

    def _add_stale(self, finding: Finding, name: str) -> None:
        slot, reach = (
            scope_of(finding.body).resolve(name),
            self.frames.reach(self.frames.of(finding)),
        )
        if any(id(mention.message) in self.report.broken for mention in slot.declarations()):
            return
        if finding.kind == "type" or reach is not Reach.NEVER:
            self.stale.setdefault(slot, finding)

    def _add_fault(self, finding: Finding, node: NodeProto) -> None:
        entry, frame = scope_of(finding.body).nodes.find(node), self.frames.of(finding)
        known = entry and self.faults.get(entry)
        if entry is None or (known and known.severity == "error"):
            return
        if id(node) in self.frames.doomed and finding.kind == "shape":
            return
        reach, proviso = self.frames.reach(frame), ""
        if reach is Reach.UNCALLED:
            proviso = "if the function is called, "
        elif reach is not Reach.SURE and not self.loader.refuses(finding, entry, frame):
            if reach is Reach.NEVER:
                return
            proviso = "if this node is reached, "
        elif _identity(finding) not in self.certain:
            proviso = _IF_DECLARED
        is_type = finding.kind == "type"
        sources = {
            slot: self.origins.of_type(slot, frame) if is_type else slot
            for slot in entry.inputs
            if slot and frame.fact(slot.name).kind
        }
        if not (known and proviso):
            severity: Severity = "warning" if proviso else "error"
            self.faults[entry] = _Fault(finding, entry, severity, proviso, sources)

    def _body_place(self, body: Body) -> str:
        return self.report.places.get(id(body), "graph")

    def _calls(self, finding: Finding) -> str:
        """A clause for the last call on the way to a finding in a function."""
        caller = self.frames.caller(finding)
        if caller is None:
            return ""
        body, step = caller
        return f", in the call at {node_place(self._body_place(body), step.position, step.node)}"

    def _explanation(self, fault: _Fault) -> list[Slot]:
        """The inputs with a false declaration, if the node could run were those true."""
        frame = self.frames.of(fault.finding)
        suspects = [slot for slot in fault.sources if slot in self.stale]
        if not suspects or any(each.ref_attr_name for each in fault.entry.message.attribute):
            return []
        believed = {
            slot.name: Fact.of_type(declared_type(slot.declarations()[0].message))
            for slot in suspects
        }
        try:
            infer_node(
                fault.entry.message, lambda n: believed.get(n) or frame.fact(n), frame.opsets
            )
        except NodeFault:
            return []
        return suspects

    def _place(self, finding: Finding) -> str:
        body = self._body_place(finding.body)
        if finding.node is not None:
            return node_place(body, finding.position, finding.node)
        return body

    def _is_refused(self, slot: Slot, finding: Finding) -> bool:
        """Whether a runtime refuses the declaration. It does so for the element type of a value
        that a node computes or passes to its graph, but not in a function."""
        is_computed = slot.producer is not None or (slot.is_input and slot.scope.owner is not None)
        stated = {declared_type(mention.message) for mention in slot.declarations()} - {None}
        if finding.kind != "type" or not is_computed or len(stated) > 1:
            return False
        if not isinstance(slot.scope.tree.root.body, GraphProto):
            return False
        fact = self.undeclared.fact(finding.body, slot.name)
        return bool(fact.dtype or fact.item)

    def _cause(self, fault: _Fault) -> str:
        """Inference's message, with our account of the inputs in place of its own."""
        finding, frame = fault.finding, self.frames.of(fault.finding)
        node = fault.entry.message
        cause = finding.message.removeprefix(f"{printable(node.op_type or '')}: ")
        for name in filter(None, node.input[:2]):
            cause = cause.partition(f" ({quote(name)} is ")[0]
        given = listing(describe(slot, origin, frame) for slot, origin in fault.sources.items())
        return fault.proviso + cause + f" ({given})" * bool(given) + self._calls(finding)

    def _needs_cast(self, fault: _Fault) -> bool:
        frame, message = self.frames.of(fault.finding), fault.finding.message
        are_tensors = all(frame.fact(slot.name).kind == "tensor" for slot in fault.sources)
        is_of_input = "must have one type" in message or ": the input " in message
        return (
            fault.finding.kind == "type" and is_of_input and are_tensors and "seq(" not in message
        )

    def _withdraw_choices(self, node: NodeProto, message: str) -> None:
        for attribute in node.attribute:
            if f"attribute {quote(attribute.name)}" in message:
                self.report.withdraw(("choice", id(attribute)))

    def report_doubts(self, frame: Frame) -> None:
        """Of nodes that break their operator's rules, and may run all the same."""
        if self.frames.reach(frame) is Reach.NEVER:
            return
        for position, (cause, is_rejected, stored) in frame.doubts.items():
            node = frame.body.node[position]
            entry = scope_of(frame.body).nodes.find(node)
            if not all(held_by(scope_of(frame.body).resolve(name)) for name in stored):
                continue
            if entry is None or entry in self.faults or not self.report.is_new("doubt", entry):
                continue
            self._withdraw_choices(node, cause)
            inputs = dict.fromkeys(filter(None, entry.inputs))
            # onnx knows at least the types of the model's inputs and of what is stored.
            is_plain = not frame.route and all(slot.is_input or held_by(slot) for slot in inputs)
            given = listing(describe(s, s, frame) for s in inputs if frame.fact(s.name).kind)
            self.report.add(
                "error" if is_rejected and is_plain and self.report.is_formal else "warning",
                node_place(self._body_place(frame.body), position, node),
                cause + f" ({given})" * bool(given),
                (node.op_type, cause),
            )

    def report_all(self) -> None:
        firsts: dict[Slot, Slot] = {}
        for kind in ("type", "shape"):
            firsts |= first_in_runs({s: f for s, f in self.stale.items() if f.kind == kind})
        counts = Counter(
            (fault.finding.kind, slot)
            for fault in self.faults.values()
            for slot in set(fault.sources.values())
        )
        explained: set[Slot] = set()
        has_error = any(fault.severity == "error" for fault in self.faults.values())
        for fault in self.faults.values():
            if has_error and fault.proviso == _IF_DECLARED:
                continue  # behind an error, true types meet those that were declared before it
            finding, node, message = fault.finding, fault.entry.message, self._cause(fault)
            shared = ((finding.kind, slot) for slot in fault.sources.values())
            group: Hashable = max(shared, key=counts.__getitem__, default=None)
            fold_from = 3  # two nodes that fail on one value may each be wrong
            if fault.severity == "error" and (suspects := self._explanation(fault)):
                group = first = firsts[suspects[0]]
                fold_from, stale = 2, self.stale[first]
                explained.update(firsts[slot] for slot in suspects)
                message += f"; it begins at {self._place(stale)}: {stale.message}"
            elif self._needs_cast(fault):
                message += "; insert a Cast"
            self._withdraw_choices(node, finding.message)
            self.report.add(fault.severity, self._place(finding), message, group, fold_from)
        runs: dict[Slot, list[Slot]] = {}
        for slot, first in firsts.items():
            runs.setdefault(first, []).append(slot)
        for first in (first for first in runs if first not in explained):
            self._report_run(first, runs[first])

    def _report_run(self, first: Slot, run: list[Slot]) -> None:
        finding, others = self.stale[first], [quote(slot.name) for slot in run if slot is not first]
        message = finding.message + self._calls(finding)
        if others:
            message += f", which also makes false what is declared of {listing(others, 3)}"
        is_refused = any(self._is_refused(slot, self.stale[slot]) for slot in run)
        severity: Severity = "error" if is_refused else "warning"
        message += "; correct the node or the declaration"
        self.report.add(severity, self._place(finding), message)


def check_types(report: Collector, model: ModelProto) -> None:
    """Adds to a report that has the model's other problems."""
    inference = _infer(report, model, declared=True)
    doubtful = [frame for frame in inference.root.walk() if frame.doubts]
    if inference.findings or doubtful:
        findings = _Findings(report, model, inference)
        findings.report_all()
        for frame in doubtful:
            findings.report_doubts(frame)
    if report.is_formal and all(problem.severity != "error" for problem in report.problems()):
        check_demands(report, model, inference)

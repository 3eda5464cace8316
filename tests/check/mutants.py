"""Single nodes that differ from a valid one in one rank, size, stored number or attribute."""

import faulthandler
import multiprocessing
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import onnx

import onnxtyped as ot
from onnxtyped._schema.catalog import signature_of
from tests.inference.single_nodes import Fed, plain_session


def _shapes(shape):
    found = [(), (1,), (2,), (1, *shape), (*shape, 1), (2, *shape), shape[1:], shape[:-1]]
    for axis, size in enumerate(shape):
        found += [(*shape[:axis], n, *shape[axis + 1 :]) for n in (0, 1, size + 1, 2 * size)]
    return [other for other in dict.fromkeys(found) if other != shape]


def _inputs(given):
    if given is None:
        return
    yield "left out", None
    for shape in _shapes(given.shape):
        is_fed = isinstance(given, Fed)
        yield str(list(shape)), replace(given, shape=shape) if is_fed else np.resize(given, shape)
    if isinstance(given, np.ndarray) and given.size and given.dtype.kind in "if":
        for at in {0, given.size - 1}:
            for number in {-9, -1, 0, 9, given.flat[at].item() + 1} - {given.flat[at].item()}:
                changed = given.copy()
                changed.flat[at] = number
                yield f"at {at} = {number}", changed


def _values(kind, value, choices):
    if kind == "INT":
        return {-9, -1, 0, 1, 2, 3, 9, (value or 0) + 1}
    if kind == "FLOAT":
        return -1.0, 0.0, 2.0
    if kind == "STRING":
        return "other", *choices
    if not value or not isinstance(value, (list, tuple)):
        return {"INTS": ([0], [1, 1], [9]), "FLOATS": ([1.0],), "STRINGS": (["x"],)}.get(kind, ())
    numbers = {"INTS": (-9, -1, 0, 9, value[0]), "STRINGS": ("other",)}.get(kind, ())
    lists = [[*value, value[-1]], value[:-1], *([*value[:-1], n] for n in numbers)]
    return filter(None, lists + [[n, *value[1:]] for n in numbers[2:4]])


def mutants(one):
    """Pairs of what was changed and the node."""
    signature = signature_of(one.domain, one.op, one.opset)
    for index, given in enumerate(one.inputs):
        for label, other in _inputs(given):
            port = signature.input_at(index)
            if other is not None or port.option == "optional":
                inputs = (*one.inputs[:index], other, *one.inputs[index + 1 :])
                yield f"{port.name} {label}", replace(one, inputs=inputs)
    for name, setting in signature.attributes.items():
        value = one.attributes.get(name)
        for other in _values(setting.kind.name, value, setting.choices):
            if other != (setting.default if value is None else value):
                yield f"{name} = {other}", replace(one, attributes={**one.attributes, name: other})
        if value is not None and not setting.required:
            rest = {key: kept for key, kept in one.attributes.items() if key != name}
            yield f"{name} left out", replace(one, attributes=rest)
    for count in (one.outputs - 1, one.outputs + 1):
        if signature.output_range[0] <= count <= (signature.output_range[1] or count) and count:
            yield f"{count} outputs", replace(one, outputs=count)


class Verdict(NamedTuple):
    checker: str | None
    """Why onnx's full checker refuses."""
    runtime: str | None
    """Why onnxruntime does."""
    results: list


def _inner(one):
    """The model without outputs, since those of a main graph must declare their ranks."""
    model = one.model()
    del model.graph.output[:]
    return model


def _judge(cases, pipe):
    faulthandler.disable()  # a crash is one of the verdicts
    for one in cases:
        checker, runtime, results = None, None, []
        try:
            onnx.checker.check_model(_inner(one), full_check=True)
        except Exception as error:
            checker = str(error)
        try:
            results = plain_session(one.model().SerializeToString()).run(None, one.feed())
        except Exception as error:
            runtime = str(error)
        pipe.send(Verdict(checker, runtime, results))


def verdicts(cases, patience=60):
    """What the others say of each. They run in a child process, since a node can crash them."""
    context, found = multiprocessing.get_context("fork"), []
    while len(found) < len(cases):
        ours, theirs = context.Pipe(duplex=False)
        child = context.Process(target=_judge, args=(cases[len(found) :], theirs))
        child.start()
        theirs.close()
        try:
            while len(found) < len(cases):
                if not ours.poll(patience):
                    raise EOFError
                found.append(ours.recv())
        except EOFError:
            found.append(Verdict(None, "crash", []))
        child.kill()
        child.join()
    return found


def problems(one):
    found = ot.check(ot.load(_inner(one).SerializeToString()))
    return [problem for problem in found if "has no outputs" not in problem.message]

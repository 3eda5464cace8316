"""Operators that work on each element, and constants."""

import math

from onnxtyped._graph.constants import constant_of
from onnxtyped._passes.set_opset.registry import down, extended, up, widened
from onnxtyped._passes.set_opset.step import Step
from onnxtyped._schema.make_attribute import make_attribute
from onnxtyped._semantics.inference.facts import same_shape
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._types.elements import INTEGER_TYPES
from onnxtyped.proto import DataType, TensorProto

_OLD_HAMMING = {"alpha": 25 / 46, "beta": 21 / 46}

extended("Constant", 11)
extended("OptionalHasElement", 18)


@widened("Constant", 12)
def constant_as_tensor(step: Step) -> None:
    for attribute in step.node.attribute:
        if (attribute.name or "").startswith("value_"):
            step.get(attribute.name or "")
            step.node.attribute = [make_attribute("value", constant_of(step.node))]


@down("Constant", 9)
def constant_as_float(step: Step) -> None:
    held = step.get("value")
    if isinstance(held, TensorProto) and held.data_type in (*INTEGER_TYPES, DataType.BOOL):
        array = Tensor(held).numpy()
        is_exact = all(float(number) == number for number in array.ravel().tolist())
        step.require(is_exact, "only floats can be constants there, and these do not fit one")
        step.set("value", Tensor.from_numpy(array.astype("float64")))
        floats, final = step.divert()
        step.add("Cast", floats, output=final, to=held.data_type)


@widened("Cast CastLike", 19)
def drop_saturate(step: Step) -> None:
    step.drop("saturate")  # it is for float 8 alone, which the older version does not take


@widened("Cast CastLike", 24)  # runtimes saturate an infinity in the older versions too
def drop_round_mode(step: Step) -> None:
    step.drop("round_mode")
    for name in ("to", "saturate"):
        step.get(name)
    cause = step.difference(24, 23)
    step.require(cause is None, cause or "")


@widened("Range", 27)
def drop_stash_type(step: Step) -> None:
    step.drop("stash_type")  # it is for the half types alone


@up("Clip", 11)
def limits_to_inputs(step: Step) -> None:
    for position, name in enumerate(("min", "max"), 1):
        limit = step.attribute(name)
        if limit and limit.ref_attr_name:
            step.set_input(position, step.cast_like(step.pop_as_value(name)))
        elif limit or step.known_dtype(0) == DataType.DOUBLE:  # the default was FLOAT's limit
            step.set_input(position, step.constant_like(step.pop(name)))


@down("Clip", 11)
def limits_to_attributes(step: Step) -> None:
    is_double = step.known_dtype(0) == DataType.DOUBLE
    for position, name, endless in ((1, "min", -math.inf), (2, "max", math.inf)):
        if step.has(position) or is_double:
            step.set_float(name, step.number(position) if step.has(position) else endless)
    if step.get("min", -math.inf) > step.get("max", math.inf):
        step.set("min", step.get("max"))
    step.node.input = step.node.input[:1]


@up("Dropout", 10)
def mask_to_bool(step: Step) -> None:
    if not step.is_read(1):
        step.node.output = step.node.output[:1]
        return
    mask, final = step.divert(1)
    step.add("CastLike", mask, step.input(0), output=final)


@down("Dropout", 10)
def drop_mask(step: Step) -> None:
    step.require(not step.is_read(1), "its mask is read, and that is not defined there")
    step.node.output = step.node.output[:1]


@up("Dropout", 12)
def ratio_to_input(step: Step) -> None:
    if step.attribute("ratio"):
        step.set_input(1, step.pop_as_value("ratio"))
    if step.is_read(1):  # the older mask is not specified, and onnxruntime's is all false
        mask, final = step.divert(1)
        step.add("Not", mask, output=final)


@down("Dropout", 12)
def ratio_to_attribute(step: Step) -> None:
    step.require(not (step.has(2) and step.number(2)), "it cannot train there")
    drop_mask(step)
    if ratio := step.fact(1).constant:
        step.set("ratio", float(ratio[0]))
    step.drop("seed")
    step.node.input = step.node.input[:1]


@up("Erf", 13)
@up("ReduceLogSum ReduceLogSumExp", 28)
def integers_through_floats(step: Step) -> None:
    if any(fact.dtype in INTEGER_TYPES for fact in step.site.cases(step.input(0))):
        dtype = step.dtype(0)
        wide = DataType.FLOAT if step.node.op_type == "Erf" else DataType.DOUBLE
        step.set_input(0, step.add("Cast", step.input(0), to=wide))
        result, final = step.divert()
        step.add("Cast", result, output=final, to=dtype)


@widened("Max Mean Min Sum", 8)
def require_one_shape(step: Step) -> None:
    alike = all(same_shape(step.fact(0), step.fact(i)) for i in range(1, len(step.node.input)))
    step.require_proof(alike, "it does not broadcast there, and its inputs may differ in shape")


@widened("Mod", 28)
def require_integer_floor(step: Step) -> None:
    step.require(step.get("fmod") or step.dtype(0) in INTEGER_TYPES, "floats need fmod=1 there")


@up("HammingWindow", 29)
def state_old_coefficients(step: Step) -> None:
    for name, value in _OLD_HAMMING.items():
        step.set(name, value)


@down("HammingWindow", 29)
def require_old_coefficients(step: Step) -> None:
    for name, value in _OLD_HAMMING.items():
        is_old = math.isclose(step.pop(name), value, rel_tol=1e-7)
        step.require(is_old, "its coefficients are 25/46 and 21/46 there")

"""RNN, GRU and LSTM."""

from functools import partial

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.rules.demands import (
    RUNTIME,
    choice,
    doubt,
    expect,
    flag,
    positive,
    refuse,
    stored_within,
)
from onnxtyped._support.text import quote
from onnxtyped._types.sizes import Size

_ACTIVATIONS = (
    "relu tanh sigmoid affine leakyrelu thresholdedrelu scaledtanh hardsigmoid "
    "elu softsign softplus"
)


def recurrent(call: NodeCall, gates: int, activations: int, quantised: bool = False) -> None:
    directions = _directions(call, activations)
    batch_first = flag(call, "layout", refuse)
    if call.attribute("clip", 1) <= 0:
        doubt(call, "the attribute 'clip' must be above 0")
    steps, batch, features = call.ranked(0, 3)
    if batch_first:
        steps, batch = batch, steps
    if "hidden_size" in call.attributes:
        hidden: Size = positive(call, "hidden_size")
    else:
        hidden = call.ranked(2, 3)[1 if quantised else 2]
    for index, width in ((1, features), (2, hidden)):
        matrix = (width, gates * hidden) if quantised else (gates * hidden, width)
        expect(call, index, directions, *matrix)
    expect(call, 3, directions, 2 * gates * hidden)
    (batch,) = expect(call, 4, batch)
    stored_within(call, 4, 0, steps)
    state = (batch, directions, hidden) if batch_first else (directions, batch, hidden)
    state_shape = expect(call, 6, *expect(call, 5, *state))
    expect(call, 7, directions, 3 * hidden)
    at = 1 if batch_first else 0
    call.set(0, (*state_shape[:at], steps, *state_shape[at:]))
    for index in (1, 2):
        call.set(index, state_shape)


def _directions(call: NodeCall, activations: int) -> int:
    direction = choice(call, "direction", ("forward", "reverse", "bidirectional"))
    directions = 2 if direction == "bidirectional" else 1
    given, wanted = len(call.attribute("activations", ())), activations * directions
    # RNN's default lists two, whatever the direction.
    if given not in (0, wanted) and not (call.op == "RNN" and given == 2):
        call.fail("attribute", f"'activations' must list {wanted} functions, but lists {given}")
    for name in call.attribute("activations", ())[:wanted]:
        if name.lower() not in _ACTIVATIONS.split():
            refuse(call, f"the attribute 'activations' holds the unknown function {quote(name)}")
    return directions


rule("RNN")(partial(recurrent, gates=1, activations=1))
rule("GRU")(partial(recurrent, gates=3, activations=2))
rule("LSTM")(partial(recurrent, gates=4, activations=3))
rule("DynamicQuantizeLSTM", RUNTIME)(partial(recurrent, gates=4, activations=3, quantised=True))

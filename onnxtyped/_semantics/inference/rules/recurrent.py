"""RNN, GRU and LSTM."""

from onnxtyped._semantics.inference.call import Call, rule
from onnxtyped._semantics.inference.rules.demands import choice, expect, positive
from onnxtyped._types.sizes import Size

_GATES_AND_ACTIVATIONS = {"RNN": (1, 1), "GRU": (3, 2), "LSTM": (4, 3)}


@rule("GRU LSTM RNN")
@rule("DynamicQuantizeLSTM", "com.microsoft")
def recurrent(call: Call) -> None:
    quantised = call.op == "DynamicQuantizeLSTM"
    gates, activations = _GATES_AND_ACTIVATIONS["LSTM" if quantised else call.op]
    directions = _directions(call, activations)
    batch_first = call.get_int("layout")
    if batch_first not in (0, 1):
        call.fail("attribute", f"the attribute 'layout' must be 0 or 1, but is {batch_first}")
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
    state = (batch, directions, hidden) if batch_first else (directions, batch, hidden)
    state_shape = expect(call, 6, *expect(call, 5, *state))
    expect(call, 7, directions, 3 * hidden)
    at = 1 if batch_first else 0
    call.set(0, (*state_shape[:at], steps, *state_shape[at:]))
    for index in (1, 2):
        call.set(index, state_shape)


def _directions(call: Call, activations: int) -> int:
    direction = choice(call, "direction", ("forward", "reverse", "bidirectional"))
    directions = 2 if direction == "bidirectional" else 1
    given, wanted = len(call.attribute("activations", ())), activations * directions
    # RNN's default lists two, whatever the direction.
    if given not in (0, wanted) and not (call.op == "RNN" and given == 2):
        call.fail("attribute", f"'activations' must list {wanted} functions, but lists {given}")
    return directions

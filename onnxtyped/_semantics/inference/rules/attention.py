"""ONNX's attention operators, and rotary embeddings."""

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import Shape, contradiction, show_shape, tensor
from onnxtyped._semantics.inference.rules.demands import (
    check_precision,
    choice,
    divided,
    doubt,
    expect,
    fits,
    has_rank,
    positive,
    refuse,
    reject,
    shape_of_rank,
    stored_within,
    together,
)
from onnxtyped._semantics.inference.rules.elementwise import broadcasts_to
from onnxtyped._support.text import quote
from onnxtyped._types.size_math import differ
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Size
from onnxtyped.proto import DataType


def head_size(call: NodeCall, index: int, hidden: Size, heads: Size) -> Size:
    """The size of one head of an input that has them side by side in its last axis."""
    what = f"the last size of {call.input_label(index)}"
    return divided(call, hidden, heads, what, "the number of heads")


def _by_head(call: NodeCall, index: int, attribute: str, rank: int) -> Shape:
    """An input's shape as (batch, heads, length, head size)."""
    if rank == 4:
        return call.ranked(index, 4)
    batch, length, hidden = call.ranked(index, 3)
    heads = positive(call, attribute)
    return batch, heads, length, head_size(call, index, hidden, heads)


def _matched(call: NodeCall, query: Shape, key: Shape, value: Shape) -> tuple[Shape, Shape, Shape]:
    batch = call.unify(query[0], key[0], "the batches of Q and K")
    batch = call.unify(batch, value[0], "the batches of Q and V")
    heads = call.unify(key[1], value[1], "the numbers of heads of K and V")
    length = call.unify(key[2], value[2], "the lengths of K and V")
    size = call.unify(query[3], key[3], "the head sizes of Q and K")
    divided(call, query[1], heads, "the number of Q's heads", "that of K's")
    return (
        (batch, *query[1:3], size),
        (batch, heads, length, size),
        (batch, heads, length, value[3]),
    )


@rule("Attention")
def attention(call: NodeCall) -> None:
    together(call, 4, 5)
    # onnxruntime runs version 25 as its function body, which is more lenient than its kernel.
    say = doubt if call.version >= 25 else refuse
    choice(call, "qk_matmul_output_mode", (-1, 0, 1, 2, 3), say if call.node.output[3:] else doubt)
    check_precision(call, "softmax_precision")
    if call.version >= 25:
        positive(call, "left_window_size", -1, reject)
        positive(call, "right_window_size", -1, reject)
        if sum(map(bool, call.node.output[1:3])) == 1:
            reject(call, "the outputs present_key and present_value must be asked for together")
    if call.has(4) and call.has(6):
        doubt(call, "the input nonpad_kv_seqlen cannot go with past_key and past_value")
    known = next((i for i in range(3) if call.fact(i).shape is not None), 0)
    rank = len(shape_of_rank(call, known, 3, 4))
    names = ("q_num_heads", "kv_num_heads", "kv_num_heads")
    query, key, value = _matched(call, *[_by_head(call, i, names[i], rank) for i in range(3)])
    (batch, heads, length, size), (_, kv_heads, total, value_size) = query, value
    for name, found in zip(names, (heads, kv_heads), strict=False) if rank == 4 else ():
        if name in call.attributes and (call.version >= 25 or differ(call.get_int(name), found)):
            cause = f"the attribute {quote(name)} is for inputs of rank 3, but these have rank 4"
            (reject if call.version >= 25 else doubt)(call, cause)
    if call.has(4):
        _, _, past, _ = expect(call, 4, batch, kv_heads, None, size)
        total += expect(call, 5, batch, kv_heads, past, value_size)[2]
    expect(call, 6, batch)
    stored_within(call, 6, 0, total, say)
    has_rank(call, 3, 1, 2, 3, 4, say=doubt)
    if mask := call.shape(3):  # its last axis may be short, and is then padded
        scores = (batch, heads, length, total)
        if not broadcasts_to(call, (*mask[:-1], total), scores, "the mask", say):
            call.broadcast((*mask[:-1], total), scores)
            return
        if isinstance(excess := mask[-1] - total, int) and excess > 0 and mask[-1] != 1:
            say(call, f"the mask {show_shape(mask)} is longer than {text(total)} keys")
        elif call.version < 24 and differ(mask[-1], 1) and differ(mask[-1], total):
            doubt(call, f"before opset 24, the mask must cover all {text(total)} keys")
        if say is refuse:
            call.demand((mask[-1], "==" if call.version < 24 else "<=", total), (mask[-1], "==", 1))
    call.set(0, (*query[:3], value_size) if rank == 4 else (batch, length, heads * value_size))
    call.set(1, (*key[:2], total, size))
    call.set(2, (*key[:2], total, value_size))
    call.set(3, (batch, heads, length, total))


@rule("FlexAttention", "ai.onnx.preview")
def flex_attention(call: NodeCall) -> None:
    query, key, value = _matched(call, *[call.ranked(index, 4) for index in range(3)])
    call.set(0, (*query[:3], value[3]))
    check_precision(call, "softmax_precision")
    usual = call.dtype(0) if call.dtype(0) in (DataType.DOUBLE, 0) else DataType.FLOAT
    scores = tensor(call.get_dtype("softmax_precision", usual), (*query[:3], key[2]))
    for name in ("score_mod", "prob_mod"):
        if name in call.attributes:
            results = call.bodies.enter(call, name, [scores], conditional=False, keep=True)
            if results is not None and len(results) != 1:
                call.fail("arity", f"{quote(name)} must have 1 output, but has {len(results)}")
            if results and (kind := contradiction(results[0], scores)):
                call.fail(kind, f"{quote(name)} must give {scores}, but gives {results[0]}")


def check_gates(call: NodeCall, batch: Size, length: Size, heads: Size, key_size: Size) -> None:
    """Linear attention's decay and beta, which its update rule calls for."""
    update = choice(call, "update_rule", ("linear", "gated", "delta", "gated_delta"))
    demanded = len(call.demands or ())
    for index, word, width in ((4, "gated", heads * key_size), (5, "delta", 1)):
        if word in update and not call.has(index):
            call.fail("arity", f"the update rule {quote(update)} needs {call.input_label(index)}")
        if word in update:
            expect(call, index, batch, length, None)
            fits(call, index, (batch, length, heads), (batch, length, width))
        elif call.has(index) and call.signature.standard:
            reject(call, f"the update rule {quote(update)} forbids {call.input_label(index)}")
    call.demands = call.demands and call.demands[:demanded]  # onnxruntime broadcasts the gates


@rule("LinearAttention")
def linear_attention(call: NodeCall) -> None:
    query_heads, key_heads = positive(call, "q_num_heads"), positive(call, "kv_num_heads")
    value_heads = positive(call, "v_num_heads", 0) or key_heads
    if call.get_int("v_num_heads") and query_heads != key_heads:
        refuse(call, "the attribute 'v_num_heads' needs 'q_num_heads' to equal 'kv_num_heads'")
    heads = value_heads if call.get_int("v_num_heads") else query_heads
    divided(call, heads, key_heads, "the number of heads", "'kv_num_heads'")
    batch, length, hidden = call.ranked(0, 3)
    key_size = head_size(call, 0, hidden, query_heads)
    expect(call, 1, batch, length, key_heads * key_size)
    value_size = head_size(call, 2, expect(call, 2, batch, length, None)[2], value_heads)
    if 0 in (key_size, value_size):
        doubt(call, "the size of a head must be at least 1")
    check_gates(call, batch, length, value_heads, key_size)
    state = expect(call, 3, batch, value_heads, key_size, value_size)
    dtype = call.dtype(3 if call.has(3) else 0)
    call.set(0, (batch, length, heads * value_size))
    call.set(1, state, dtype=dtype)
    call.set(2, (batch, length, *state[1:]), dtype=dtype)


@rule("RotaryEmbedding")
def rotary_embedding(call: NodeCall) -> None:
    positive(call, "num_heads", 0)
    shape = shape_of_rank(call, 0, 3, 4)
    call.set(0, shape)
    batch, _, length, size = _by_head(call, 0, "num_heads", len(shape))
    rotated = positive(call, "rotary_embedding_dim", 0) or size
    call.at_least(size - rotated, 0, "the head size less 'rotary_embedding_dim'")
    if rotated % 2 == 1:
        doubt(call, f"the rotated part of a head must have an even size, not {text(rotated)}")
    positions = expect(call, 3, batch, length)
    cache = expect(
        call, 2, *expect(call, 1, *((None,) if call.has(3) else positions), rotated // 2)
    )
    stored_within(call, 3, 0, cache[0] - 1)

"""onnxruntime's fused attention, and the embeddings and position biases that feed it."""

from collections.abc import Sequence

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import Shape
from onnxtyped._semantics.inference.rules.attention import check_gates, head_size
from onnxtyped._semantics.inference.rules.demands import (
    RUNTIME,
    at_most,
    choice,
    divided,
    doubt,
    expect,
    fits,
    flag,
    has_rank,
    positive,
    refuse,
    shape_of_rank,
    single,
    stored_within,
    together,
)
from onnxtyped._semantics.inference.rules.elementwise import same_shape
from onnxtyped._types.size_math import maximum
from onnxtyped._types.sizes import Size, fresh, product
from onnxtyped.proto import DataType

rule("LongformerAttention QOrderedAttention QOrderedLongformerAttention", RUNTIME)(same_shape)


def _projected(call: NodeCall, features: Size) -> tuple[Size, Size]:
    """The hidden sizes of keys and of values, from the weights that project all three at once."""
    _, width = expect(call, 1, features, None)
    (width,) = expect(call, 2, width)
    if not (stated := call.get_ints("qkv_hidden_sizes")):
        third = divided(call, width, 3, "the weights' last size", "the number of projections")
        return third, third
    if len(stated) != 3:
        call.fail("attribute", f"'qkv_hidden_sizes' must list 3 sizes, but lists {len(stated)}")
    call.unify(width, sum(stated), "the weights' last size and the sum of 'qkv_hidden_sizes'")
    return stated[1], stated[2]


def _check_bias(call: NodeCall, index: int, batch: Size, heads: int, *lengths: Size | None) -> None:
    fits(call, index, *[(b, h, *lengths) for b in (batch, 1) for h in (heads, 1)])


def _check_mask(
    call: NodeCall,
    index: int,
    batch: Size,
    length: Size,
    keys: Size | None,
    *more: Sequence[Size | None],
) -> None:
    """A mask holds lengths, with or without starts, or else a flag for each key."""
    flags = [(b, keys) for b in (batch, 1)] + [(batch, 1), (batch, length, keys)]
    fits(call, index, (batch,), (3 * batch + 2,), *flags, *more)


@rule("Attention DecoderMaskedSelfAttention QAttention", RUNTIME)
def attention(call: NodeCall) -> None:
    batch, length, features = call.ranked(0, 3)
    key, value = _projected(call, features)
    heads = positive(call, "num_heads")
    size = divided(call, key, heads, "the hidden size", "'num_heads'")
    call.set(0, (batch, length, value))
    past, total = 8 if call.op == "QAttention" else 4, length
    if call.has(past):
        cached = expect(call, past, 2, batch, heads, None, size)[3]
        total = cached if call.get_int("past_present_share_buffer") else cached + length
    elif call.has(6) and call.op != "QAttention":
        total = fresh()
    call.set(1, (2, batch, heads, total, size if key == value else None))
    if call.op == "Attention":
        _check_bias(call, 5, batch, heads, length, None if call.has(6) else total)
        _check_mask(
            call, 3, batch, length, None if call.has(6) else total, (None,) * 4, (2 * batch,)
        )


@rule("PackedAttention", RUNTIME)
def packed_attention(call: NodeCall) -> None:
    tokens, features = call.ranked(0, 2)
    call.set(0, (tokens, _projected(call, features)[1]))


def _keys_and_values(call: NodeCall, query: Shape, heads: int) -> tuple[Size, Size, Size]:
    """The keys' length, and the head sizes of keys and of values, however they are packed."""
    if len(query) == 5:
        return query[1], query[4], query[4]
    if not call.has(1):
        size = head_size(call, 0, query[2], 3 * heads)
        return query[1], size, size
    size = head_size(call, 0, query[2], heads)
    key = shape_of_rank(call, 1, 3, 4, 5)
    if len(key) == 5:
        return key[1], size, size
    if len(key) == 4:
        length = expect(call, 1, query[0], heads, None, size)[2]
        return length, size, expect(call, 2, query[0], heads, length, None)[3]
    length = expect(call, 1, query[0], None, query[2])[1]
    return length, size, head_size(call, 2, expect(call, 2, query[0], length, None)[2], heads)


@rule("DecoderMaskedMultiHeadAttention MultiHeadAttention", RUNTIME)
def multi_head_attention(call: NodeCall) -> None:
    call.set(0, (None,) * 3)
    query, heads = shape_of_rank(call, 0, 3, 5), positive(call, "num_heads")
    batch, length = query[:2]
    call.set(0, (batch, length, None))
    total, key_size, value_size = _keys_and_values(call, query, heads)
    call.set(0, (batch, length, heads * value_size))
    past, attended = 6 if call.op == "MultiHeadAttention" else 5, total
    together(call, past, past + 1)
    if call.has(past):
        cached = expect(call, past, batch, heads, None, key_size)[2]
        stored_within(call, past + 2, 0, cached - 1, doubt)
        single(call, past + 2)
        expect(call, past + 1, batch, heads, cached, None)
        fits(call, past + 1, (batch, heads, cached, value_size), say=doubt)
        # With the input past_sequence_length, the cache is a buffer that is filled in place.
        total = cached if call.has(past + 2) else cached + total
        attended = fresh() if call.has(past + 2) else total
        if call.fact(1).rank == 4:  # the keys are a cache already
            total, attended = fresh(), fresh()
    call.set(1, (batch, heads, total, key_size))
    call.set(2, (batch, heads, total, value_size))
    call.set(3, (batch, heads, length, attended))
    if call.op == "MultiHeadAttention":
        fits(call, 3, (heads * (2 * key_size + value_size),))
        _check_mask(call, 4, batch, length, None if call.has(past) else attended)
        _check_bias(call, 5, batch, heads, length, attended)
        has_rank(call, 9, 3)


@rule("PackedMultiHeadAttention", RUNTIME)
def packed_multi_head_attention(call: NodeCall) -> None:
    query = shape_of_rank(call, 0, 2, 4)
    call.set(0, (query[0], query[1] * query[3] if len(query) == 4 else call.ranked(2, 2)[1]))


def _grouped_head_size(call: NodeCall, hidden: Size) -> tuple[int, int, Size]:
    """The numbers of query and of key heads, and their size. Without keys, the query holds all."""
    heads, kv_heads = positive(call, "num_heads"), positive(call, "kv_num_heads")
    divided(call, heads, kv_heads, "'num_heads'", "'kv_num_heads'")
    packed = heads if call.has(1) else heads + 2 * kv_heads
    return heads, kv_heads, head_size(call, 0, hidden, packed)


@rule("GroupQueryAttention SparseAttention", RUNTIME)
def group_query_attention(call: NodeCall) -> None:
    batch, length, hidden = call.ranked(0, 3)
    heads, kv_heads, size = _grouped_head_size(call, hidden)
    call.set(0, (batch, length, heads * size))
    together(call, 1, 2)
    together(call, 3, 4)
    expect(call, 2, *expect(call, 1, batch, None, kv_heads * size))
    if call.op == "GroupQueryAttention":
        _check_grouped_extras(call, batch, heads, length)
    plain = call.dtype(3) == call.dtype(0) != DataType.UNDEFINED  # a quantised cache may be packed
    in_place = call.op == "SparseAttention" or flag(call, "sliding_window_cache")
    total = None if call.has(16) else call.scalar(6)
    for output, past in ((1, 3), (2, 4)):
        if call.has(past):
            _, _, cached, stored = expect(
                call, past, batch, kv_heads, None, size if plain else None
            )
            grown = None if total is None else maximum(cached, total)
            call.set(output, (batch, kv_heads, cached if in_place else grown, stored))
        else:
            call.set(output, (batch, kv_heads, total, size), dtype=call.dtype(0))
    call.set(3, (batch, heads, length, total))
    if (keys := call.fact(3).shape) is not None:
        fits(call, 4, (*keys[:3], None))


def _check_grouped_extras(call: NodeCall, batch: Size, heads: int, length: Size) -> None:
    choice(call, "qk_output", (0, 1, 2))
    flag(call, "causal", refuse)
    if (lengths := call.shape(5)) is not None:
        call.unify(batch, product(lengths), "the batch and the number of seqlens_k")
    single(call, 6)
    if (total := call.scalar(6)) is not None:
        call.at_least(total, 1, "total_sequence_length")
        stored_within(call, 5, 0, total - 1, doubt)
    together(call, 7, 8)
    if call.get_int("do_rotary") == 1 and not call.has(7):
        call.fail("arity", "'do_rotary' needs the inputs cos_cache and sin_cache")
    fits(call, 8, call.ranked(7, 2))
    fits(call, 9, (batch, None), say=doubt)
    _check_bias(call, 10, batch, heads, length, None)
    fits(call, 11, (heads,))


@rule("PagedAttention", RUNTIME)
def paged_attention(call: NodeCall) -> None:
    tokens, hidden = call.ranked(0, 2)
    heads, _, size = _grouped_head_size(call, hidden)
    call.set(0, (tokens, heads * (call.get_int("v_head_size") or size)))
    call.set(1, call.fact(3).shape)
    call.set(2, call.fact(4).shape)


@rule("LinearAttention", RUNTIME)
def linear_attention(call: NodeCall) -> None:
    heads, kv_heads = positive(call, "q_num_heads"), positive(call, "kv_num_heads")
    batch, length, hidden = call.ranked(0, 3)
    key_size = head_size(call, 0, hidden, heads)
    expect(call, 1, batch, length, None)
    value_size = head_size(call, 2, expect(call, 2, batch, length, None)[2], kv_heads)
    divided(call, max(heads, kv_heads), min(heads, kv_heads), "the most heads", "the fewest")
    check_gates(call, batch, length, kv_heads, key_size)
    call.set(0, (batch, length, max(heads, kv_heads) * value_size))
    window = (slots,) if (slots := call.get_int("state_window")) else ()
    state = expect(call, 3, *window, batch, kv_heads, key_size, value_size)
    call.set(1, state, dtype=call.dtype(3 if call.has(3) else 0))


@rule("GatedDeltaNet", RUNTIME)
def gated_delta_net(call: NodeCall) -> None:
    call.set(1, call.fact(6).shape)
    together(call, 1, 2)
    if call.has(2):
        *tokens, heads, size = shape_of_rank(call, 0, 3, 4)
        fits(call, 1, (*tokens, None, size))
        *_, value_heads, value_size = expect(call, 2, *tokens, None, None)
        fits(call, 5, (*tokens, value_heads))
        fits(call, 6, (None, value_heads, value_size, size))
        fits(call, 4, (*tokens, value_heads), (*tokens, value_heads, size))
        call.set(0, (*tokens, maximum(heads, value_heads), value_size))
    else:  # the query holds the keys and the values too
        _, heads, size, _ = call.ranked(6, 4)
        call.set(0, (*call.need_shape(0, 2)[:-1], heads, size))


@rule("VarlenCausalConvWithState", RUNTIME)
def ragged_causal_conv(call: NodeCall) -> None:
    call.set(0, call.ranked(0, 2))
    call.set(1, call.fact(4).shape)


@rule("LinearAttentionGate", RUNTIME)
def linear_attention_gate(call: NodeCall) -> None:
    for index in (0, 1):
        call.set(index, call.fact(0).shape)


@rule("CausalConvWithState", RUNTIME)
def causal_conv(call: NodeCall) -> None:
    call.set(1, call.fact(3).shape)
    shape = call.need_shape(0, 3)
    call.set(0, (*shape[:-1], call.get_int("input_channels") or shape[-1]))
    if not call.has(3) and call.attributes.keys() <= {"activation", "dilation", "ndim"}:
        kernel = expect(call, 1, shape[1], 1, *(None,) * (len(shape) - 2))[-1]
        call.set(1, (*shape[:-1], (kernel - 1) * positive(call, "dilation")))


@rule("EmbedLayerNormalization QEmbedLayerNormalization", RUNTIME)
def embed_layer_normalization(call: NodeCall) -> None:
    tokens = expect(call, 7, *expect(call, 1, *call.ranked(0, 2)))
    _, hidden = call.ranked(2, 2)
    for table in (3, 4):
        _, hidden = expect(call, table, None, hidden)
    for vector in (5, 6):
        (hidden,) = expect(call, vector, hidden)
    call.set(0, (*tokens, hidden))
    call.set(1, tokens[:1])
    for index, table in ((0, 2), (1, 4)):
        if call.has(table):
            call.demand_within(index, 0, call.ranked(table, 2)[0] - 1)
    if call.op != "EmbedLayerNormalization" or not call.has(8):
        call.demand_unless_empty((tokens[1], "<=", call.ranked(3, 2)[0]))
    call.set(2, (*tokens, hidden))


@rule("RemovePadding", RUNTIME)
def remove_padding(call: NodeCall) -> None:
    batch, length, hidden = call.ranked(0, 3)
    for index, shape in enumerate(((call.varying(), hidden), (batch, length), (batch + 1,), (1,))):
        call.set(index, shape)


@rule("RestorePadding", RUNTIME)
def restore_padding(call: NodeCall) -> None:
    call.set(0, (*call.ranked(1, 2), call.ranked(0, 2)[1]))


@rule("RelativePositionBias", RUNTIME)
def relative_position_bias(call: NodeCall) -> None:
    call.set(0, (1, call.ranked(0, 2)[1], call.scalar(1), call.scalar(2)))


@rule("GatedRelativePositionBias", RUNTIME)
def gated_relative_position_bias(call: NodeCall) -> None:
    batch, length = call.ranked(6, 2) if call.has(6) else call.ranked(0, 3)[:2]
    call.set(0, (batch, positive(call, "num_heads"), length, length))


@rule("RotaryEmbedding", RUNTIME)
def rotary_embedding(call: NodeCall) -> None:
    heads, rotated = positive(call, "num_heads", 0), positive(call, "rotary_embedding_dim", 0)
    call.set(0, shape := shape_of_rank(call, 0, 3, 4))
    positions, _ = expect(call, 3, *call.ranked(2, 2))
    if rotated and not heads:
        refuse(call, "the attribute 'rotary_embedding_dim' needs 'num_heads'")
    fits(call, 1, (), (1,), (shape[0], shape[-2]), say=doubt)
    stored_within(call, 1, 0, positions - 1, doubt)
    size = shape[3] if len(shape) == 4 else head_size(call, 0, shape[2], heads)
    at_most(call, rotated, size, "'rotary_embedding_dim'", "the head size")
    fits(call, 2, (positions, size // 2), (positions, rotated // 2))


@rule("GemmaRotaryEmbedding", RUNTIME)
def gemma_rotary_embedding(call: NodeCall) -> None:
    call.set(0, call.ranked(1, 4))
    call.set(1, call.ranked(3, 4))


@rule("BeamSearch WhisperBeamSearch", RUNTIME)
def beam_search(call: NodeCall) -> None:
    batch, returned = call.need_shape(0, 2)[0], call.scalar(4)
    call.set(0, (batch, returned, call.scalar(1)))
    call.set(1, (batch, returned))
    call.set(2, (None, batch, call.scalar(3), None))


@rule("GreedySearch Sampling", RUNTIME)
def greedy_search(call: NodeCall) -> None:
    batch, _ = call.ranked(0, 2)
    call.set(0, (batch, call.scalar(1)))
    call.set(1, (batch, None))

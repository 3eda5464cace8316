"""Operators on text."""

from itertools import pairwise

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.rules.demands import (
    at_most,
    doubt,
    expect,
    has_rank,
    length_of,
    positive,
    refuse,
    reject,
    shape_of_rank,
)
from onnxtyped._semantics.inference.rules.elementwise import broadcast_inputs, same_shape
from onnxtyped.proto import DataType

rule("RegexFullMatch")(same_shape)


@rule("StringConcat")
def string_concat(call: NodeCall) -> None:
    call.set(0, broadcast_inputs(call))


@rule("StringSplit")
def string_split(call: NodeCall) -> None:
    shape = call.need_shape(0)
    call.set(0, (*shape, call.varying()))
    call.set(1, shape)


@rule("StringNormalizer")
def string_normalizer(call: NodeCall) -> None:
    rank = len(shape_of_rank(call, 0, 1, 2))
    *row, words = expect(call, 0, *(1,) * (rank - 1), None)
    call.set(0, (*row, call.varying(1) if call.attribute("stopwords") else words))


@rule("TfIdfVectorizer")
def tf_idf_vectorizer(call: NodeCall) -> None:
    if positive(call, "min_gram_length") > call.get_int("max_gram_length"):
        call.fail("attribute", "'min_gram_length' is greater than 'max_gram_length'")
    indices = call.get_ints("ngram_indexes")
    if not indices or min(indices) < 0:
        call.fail("attribute", "'ngram_indexes' must list at least one index, and none below 0")
    positive(call, "max_skip_count", 0)
    length_of(call, "weights", 0, len(indices))
    _check_pool(call, len(indices))
    has_rank(call, 0, 1, 2, say=reject)
    call.set(0, (*shape_of_rank(call, 0, 0, 1, 2)[:-1], max(indices) + 1))


def _check_pool(call: NodeCall, indices: int) -> None:
    """The pool holds the 1-grams, then the 2-grams and so on, where `ngram_counts` says."""
    words, numbers = call.attribute("pool_strings", ()), call.attribute("pool_int64s", ())
    if bool(words) == bool(numbers):
        say = doubt if words else refuse
        say(call, "it needs exactly one of the attributes 'pool_strings' and 'pool_int64s'")
    if call.dtype(0) and (call.dtype(0) == DataType.STRING) != bool(words):
        doubt(call, f"its pool holds {'text' if words else 'integers'}, but X is {call.dtype(0)}")
    starts = call.get_ints("ngram_counts") or ()
    at_most(call, call.get_int("max_gram_length"), len(starts), "'max_gram_length'", "the pool's")
    spans = list(enumerate(pairwise((*starts, len(words or numbers))), 1))
    if any(start < 0 or end < start or (end - start) % n for n, (start, end) in spans):
        refuse(call, "the attribute 'ngram_counts' does not cut the pool into whole n-grams")
    grams = sum((end - start) // n for n, (start, end) in spans)
    at_most(call, grams, indices, "the number of n-grams", "that of 'ngram_indexes'", doubt)

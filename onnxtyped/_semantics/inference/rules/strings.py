"""Operators on text."""

from onnxtyped._semantics.inference.call import Call, rule
from onnxtyped._semantics.inference.rules.demands import expect, positive, shape_of_rank
from onnxtyped._semantics.inference.rules.elementwise import broadcast_inputs, same_shape

rule("RegexFullMatch")(same_shape)


@rule("StringConcat")
def string_concat(call: Call) -> None:
    call.set(0, broadcast_inputs(call))


@rule("StringSplit")
def string_split(call: Call) -> None:
    shape = call.need_shape(0)
    call.set(0, (*shape, call.varying()))
    call.set(1, shape)


@rule("StringNormalizer")
def string_normalizer(call: Call) -> None:
    rank = len(shape_of_rank(call, 0, 1, 2))
    *row, words = expect(call, 0, *(1,) * (rank - 1), None)
    call.set(0, (*row, call.varying(1) if call.attribute("stopwords") else words))


@rule("TfIdfVectorizer")
def tf_idf_vectorizer(call: Call) -> None:
    if positive(call, "min_gram_length") > call.get_int("max_gram_length"):
        call.fail("attribute", "'min_gram_length' is greater than 'max_gram_length'")
    indices = call.get_ints("ngram_indexes")
    if not indices or min(indices) < 0:
        call.fail("attribute", "'ngram_indexes' must list at least one index, and none below 0")
    call.set(0, (*shape_of_rank(call, 0, 0, 1, 2)[:-1], max(indices) + 1))

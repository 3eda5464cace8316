"""The domain ai.onnx.ml: classical models, and the preparation of their features."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from onnxtyped._semantics.inference.call import NodeCall, rule
from onnxtyped._semantics.inference.facts import Fact, tensor
from onnxtyped._semantics.inference.literals import INTEGER_CODES, fact_of_tensor
from onnxtyped._semantics.inference.rules.demands import (
    agreed,
    at_most,
    choice,
    divided,
    doubt,
    has_rank,
    length_of,
    positive,
    refuse,
    reject,
    shape_of_rank,
    stored_within,
    within,
)
from onnxtyped._semantics.inference.rules.elementwise import same_shape
from onnxtyped._support.text import counted, listing, quote
from onnxtyped._types.size_math import differ
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Size, fresh, product
from onnxtyped.proto import DataType

_ML = "ai.onnx.ml"
_BRANCH_MEMBER = 6
_LISTED = {
    "ints": DataType.INT64,
    "int64s": DataType.INT64,
    "floats": DataType.FLOAT,
    "strings": DataType.STRING,
}

rule("Binarizer", _ML)(same_shape)


def _one_list(call: NodeCall, prefix: str) -> tuple[DataType, int]:
    """The type and the length of the one list that is set among `prefix_strings` and its like."""
    names = [name for name in call.signature.attributes if name.startswith(f"{prefix}_")]
    given = {name: value for name in names if (value := call.attribute(name)) not in (None, ())}
    if len(given) != 1:
        call.fail("attribute", f"it needs exactly one of {listing(map(quote, names))}")
    ((name, value),) = given.items()
    if name.endswith("_tensor"):
        fact = fact_of_tensor(value)
        return fact.dtype, call.need(fact.fixed_shape or None)[0]
    return _LISTED[name.rpartition("_")[2]], len(value)


def _rows(call: NodeCall) -> tuple[Size, Size]:
    """The numbers of samples and of features. A vector is one sample."""
    if call.fact(0).shape is None:
        return fresh(), fresh()
    *rows, features = shape_of_rank(call, 0, 1, 2)
    return product(rows), features


def _check_features(call: NodeCall, features: Size, used: int) -> None:
    if isinstance(features, int) and features < used:
        found = f"the model reads feature {used - 1}, but X has only {features}"
        call.fail("shape", found)


def _check_coefficients(call: NodeCall, features: Size, rows: int) -> None:
    count = len(call.attribute("coefficients", ()))
    if isinstance(features, int) and features * rows > count:
        needed = f"{counted(rows, 'output')} of {counted(features, 'feature')}"
        call.fail("shape", f"{needed} need {features * rows} coefficients, but there are {count}")


def _check_support_vectors(call: NodeCall, features: Size, vectors: int, planes: int = 1) -> None:
    length_of(call, "kernel_params", 0, 3)
    for name in ("coefficients", "rho"):
        if name not in call.attributes:
            doubt(call, f"the attribute {quote(name)} is missing")
    if vectors > 0:
        count = len(call.attribute("support_vectors", ()))
        width = divided(call, count, vectors, "the length of 'support_vectors'", "their number")
        weights = len(call.attribute("coefficients", ()))
        at_most(call, vectors * planes, weights, "the coefficients needed", "those given")
        call.unify(features, width, "the features of X and of the support vectors")


def _columns(call: NodeCall, prefix: str, *needed: str) -> dict[str, Sequence[Any]]:
    """The attributes that begin with `prefix`, which together are a table, by their endings."""
    table: dict[str, Sequence[Any]] = dict.fromkeys(needed, ())
    for name in call.signature.attributes:
        if name.startswith(prefix) and (value := call.attribute(name)) not in (None, ()):
            key = name.removeprefix(prefix).removesuffix("_as_tensor")
            table[key] = value if isinstance(value, tuple) else range(math.prod(value.dims))
    for key, column in table.items():
        if len(column) != len(table[needed[0]]):
            both = f"{quote(prefix + key)} and {quote(prefix + needed[0])}"
            say = refuse if key in needed else doubt
            say(call, f"the attributes {both} must have one length")
    return table


def _check_old_trees(call: NodeCall, leaf: str, targets: int | None) -> Iterable[int]:
    """Before version 5, nodes and votes name each other by id. Returns the features read."""
    names = ("treeids", "nodeids", "featureids", "modes", "truenodeids", "falsenodeids", "values")
    nodes = _columns(call, "nodes_", *names)
    votes = _columns(call, leaf, "treeids", "nodeids", "ids", "weights")
    known = set(zip(nodes["treeids"], nodes["nodeids"], strict=True))
    if len(known) < len(nodes["nodeids"]):
        refuse(call, "the attribute 'nodes_nodeids' has one id twice in a tree")
    rows = zip(*(nodes[name] for name in names[:6]), strict=True)
    splits = [row for row in rows if row[3] != "LEAF"]
    named = {(row[0], child) for row in splits for child in row[4:]}
    if lacking := named.union(zip(votes["treeids"], votes["nodeids"], strict=True)) - known:
        call.fail("attribute", "tree {} has no node {}".format(*min(lacking)))
    if any(row[1] in row[4:] for row in splits):
        call.fail("attribute", "a node is its own child")
    _check_ids(call, f"{leaf}ids", votes["ids"], targets)
    return [row[2] for row in splits]


def _check_trees(call: NodeCall, targets: int | None) -> Iterable[int]:
    """From version 5 on, they do so by position. Returns the features read."""
    choice(call, "aggregate_function", range(4))
    choice(call, "post_transform", range(5))
    sides = ("truenodeids", "trueleafs", "falsenodeids", "falseleafs")
    nodes = _columns(call, "nodes_", "featureids", "modes", "splits", *sides)
    leaves = _columns(call, "leaf_", "targetids", "weights")["targetids"]
    _check_ids(call, "leaf_targetids", leaves, targets)
    _check_ids(call, "tree_roots", call.attribute("tree_roots"), len(nodes["modes"]))
    inner = list(dict.fromkeys(call.attribute("tree_roots")))
    for ids, are_leaves in (sides[:2], sides[2:]):
        pairs = list(zip(nodes[ids], nodes[are_leaves], strict=True))
        _check_ids(call, f"nodes_{ids}", [at for at, leaf in pairs if leaf], len(leaves))
        inner += [at for at, leaf in pairs if not leaf]
        _check_ids(call, f"nodes_{ids}", inner, len(pairs))
    modes = fact_of_tensor(call.attribute("nodes_modes")).values or ()
    if _BRANCH_MEMBER in modes and "membership_values" not in call.attributes:
        refuse(call, "the attribute 'membership_values' is missing")
    if len(set(inner)) < len(inner):
        doubt(call, "a tree reaches one node twice")
    return nodes["featureids"]


def _check_ids(call: NodeCall, name: str, ids: Iterable[int], count: int | None) -> None:
    within(call, f"the attribute {quote(name)}", ids, 0, fresh() if count is None else count - 1)


def _tree_rows(call: NodeCall, leaf: str, targets: int | None) -> Size:
    is_old = call.op != "TreeEnsemble"
    read = list(_check_old_trees(call, leaf, targets) if is_old else _check_trees(call, targets))
    _check_ids(call, "nodes_featureids", read, None)
    if targets:  # two classes may share one score
        length_of(call, "base_values", 0, targets, *[1] * (leaf == "class_" and targets == 2))
    if call.version >= 3:
        has_rank(call, 0, 2, say=reject)
    rows, features = _rows(call)
    _check_features(call, features, max(read, default=-1) + 1)
    return rows


def _classified(call: NodeCall, rows: Size, scores: Size | None) -> None:
    call.set(0, (rows,), dtype=_one_list(call, "classlabels")[0])
    call.set(1, (rows, scores))


@rule("LinearClassifier", _ML)
def linear_classifier(call: NodeCall) -> None:
    if not (call.attribute("classlabels_ints") or call.attribute("classlabels_strings")):
        return doubt(call, "it needs one of 'classlabels_ints' and 'classlabels_strings'")
    (rows, features), (_, classes) = _rows(call), _one_list(call, "classlabels")
    length_of(call, "intercepts", classes, *[1] * (classes == 2), say=doubt)
    planes = len(call.attribute("intercepts", ())) or classes
    _check_coefficients(call, features, planes if "intercepts" in call.attributes else 1)
    _classified(call, rows, 2 if (planes, classes) == (1, 2) else agreed(classes, planes))


@rule("SVMClassifier", _ML)
def svm_classifier(call: NodeCall) -> None:
    (rows, features), (_, classes) = _rows(call), _one_list(call, "classlabels")
    vectors = sum(call.get_ints("vectors_per_class") or ())
    _check_support_vectors(call, features, vectors, classes - 1)
    length_of(call, "prob_b", len(call.attribute("prob_a", ())))
    if vectors:
        _check_ids(call, "vectors_per_class", call.attribute("vectors_per_class"), None)
        length_of(call, "vectors_per_class", classes)
        pairs, given = classes * (classes - 1) // 2, len(call.attribute("rho", ()))
        at_most(call, pairs, given, "the number of pairs of classes", "the length of 'rho'")
    by_pair = vectors and classes > 3 and not call.attribute("prob_a")  # in onnxruntime alone
    _classified(call, rows, None if by_pair or classes < 2 else classes)


@rule("TreeEnsembleClassifier", _ML)
def tree_classifier(call: NodeCall) -> None:
    _, classes = _one_list(call, "classlabels")
    _classified(call, _tree_rows(call, "class_", classes), classes)


@rule("LinearRegressor", _ML)
def linear_regressor(call: NodeCall) -> None:
    (rows, features), targets = _rows(call), positive(call, "targets")
    _check_coefficients(call, features, targets)
    length_of(call, "intercepts", 0, targets, say=doubt)
    call.set(0, (rows, targets))


@rule("SVMRegressor", _ML)
def svm_regressor(call: NodeCall) -> None:
    rows, features = _rows(call)
    _check_support_vectors(call, features, vectors := call.get_int("n_supports"))
    if vectors <= 0:
        _check_coefficients(call, features, 1)
    call.set(0, (rows, 1))


@rule("TreeEnsemble TreeEnsembleRegressor", _ML)
def tree_regressor(call: NodeCall) -> None:
    targets = positive(call, "n_targets") if "n_targets" in call.attributes else None
    call.set(0, (_tree_rows(call, "target_", targets), targets))


@rule("Normalizer", _ML)
def normalizer(call: NodeCall) -> None:
    choice(call, "norm", ("MAX", "L1", "L2"))
    call.set(0, shape_of_rank(call, 0, 1, 2))


@rule("Scaler", _ML)
def scaler(call: NodeCall) -> None:
    count = length_of(call, "offset", len(call.attribute("scale", ())))
    if not count:
        refuse(call, "the attributes 'scale' and 'offset' are missing")
    shape = call.need_shape(0, 1)
    call.set(0, shape)
    if count > 1 and differ(features := shape[:2][-1], count):
        call.fail("shape", f"'scale' has {count} values for {text(features)} features")


@rule("Imputer", _ML)
def imputer(call: NodeCall) -> None:
    dtype, count = _one_list(call, "imputed_value")
    if call.dtype(0) and (call.dtype(0) in INTEGER_CODES) != (dtype == DataType.INT64):
        call.fail("type", f"the imputed values are {dtype}, but X is {call.dtype(0)}")
    call.set(0, shape := call.need_shape(0, 1))
    if count > 1 and differ(shape[-1], count):
        doubt(call, f"it has {count} imputed values for {text(shape[-1])} features")


@rule("ArrayFeatureExtractor", _ML)
def array_feature_extractor(call: NodeCall) -> None:
    *rows, features = call.need_shape(0, 1)
    indices = call.shape(1)
    _check_features(call, features, max(call.ints(1) or (), default=-1) + 1)
    stored_within(call, 1, 0, features - 1)
    call.set(0, (*(rows or [1]), None if indices is None else product(indices)))


@rule("FeatureVectorizer", _ML)
def feature_vectorizer(call: NodeCall) -> None:
    widths = call.get_ints("inputdimensions")
    if widths is not None and len(widths) != len(call.inputs):
        inputs = counted(len(call.inputs), "input")
        call.fail("attribute", f"'inputdimensions' lists {len(widths)} sizes for {inputs}")
    if widths is None:
        doubt(call, "the attribute 'inputdimensions' is missing")
    _check_ids(call, "inputdimensions", widths or (), None)
    rows: Size = fresh()
    for index in range(len(call.inputs)):
        if call.fact(index).shape is not None:
            first, *others = call.need_shape(index, 1)
            rows = call.unify(rows, first if others else 1, "the inputs' numbers of rows")
    call.set(0, (rows, None if widths is None else sum(widths)))


@rule("OneHotEncoder", _ML)
def one_hot_encoder(call: NodeCall) -> None:
    dtype, categories = _one_list(call, "cats")
    if call.dtype(0) and (call.dtype(0) == DataType.STRING) != (dtype == DataType.STRING):
        doubt(call, f"the categories are {dtype}, but X is {call.dtype(0)}")
    call.set(0, (*call.need_shape(0), categories))


def _swapped(call: NodeCall) -> None:
    """Text becomes integers, and integers text."""
    swap = {DataType.STRING: DataType.INT64, DataType.INT64: DataType.STRING}
    call.set(0, call.fact(0).shape, dtype=swap.get(call.dtype(0), DataType.UNDEFINED))


@rule("CategoryMapper", _ML)
def category_mapper(call: NodeCall) -> None:
    _swapped(call)
    if not length_of(call, "cats_int64s", len(call.attribute("cats_strings", ()))):
        reject(call, "the attributes 'cats_int64s' and 'cats_strings' are missing")


@rule("LabelEncoder", _ML)
def label_encoder(call: NodeCall) -> None:
    if call.version < 2:
        return _swapped(call)
    (key, keys), (value, values) = _one_list(call, "keys"), _one_list(call, "values")
    call.set(0, call.fact(0).shape, dtype=value)
    if call.dtype(0) and call.dtype(0) != key:
        call.fail("type", f"the keys are {key}, but X is {call.dtype(0)}")
    default = call.attribute("default_tensor")
    if default and ((fact := fact_of_tensor(default)).dtype != value or fact.shape != (1,)):
        reject(call, f"the attribute 'default_tensor' must be {value}[1], but is {fact}")
    if keys != values:
        call.fail("attribute", f"it has {counted(keys, 'key')}, but {counted(values, 'value')}")


@rule("ZipMap", _ML)
def zip_map(call: NodeCall) -> None:
    (rows, scores), (key, classes) = _rows(call), _one_list(call, "classlabels")
    scored = Fact("map", key, item=tensor(DataType.FLOAT))
    call.put(0, Fact("sequence", item=scored, length=rows))
    call.unify(scores, classes, "the numbers of scores and of labels")


@rule("CastMap", _ML)
def cast_map(call: NodeCall) -> None:
    target = choice(call, "cast_to", ("TO_FLOAT", "TO_INT64", "TO_STRING"))
    dense = choice(call, "map_form", ("DENSE", "SPARSE")) == "DENSE"
    length = call.varying() if dense else positive(call, "max_map")
    call.set(0, (1, length), dtype=DataType[target.removeprefix("TO_")])


@rule("DictVectorizer", _ML)
def dict_vectorizer(call: NodeCall) -> None:
    if bool(call.attribute("int64_vocabulary")) == bool(call.attribute("string_vocabulary")):
        doubt(call, "it needs exactly one of 'int64_vocabulary' and 'string_vocabulary'")
    # The specification gives a vector, and onnxruntime a row.
    call.set(0, None, dtype=call.need(call.fact(0).item).dtype)

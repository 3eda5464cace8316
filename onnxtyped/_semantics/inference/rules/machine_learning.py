"""The domain ai.onnx.ml: classical models, and the preparation of their features."""

from onnxtyped._semantics.inference.call import Call, rule
from onnxtyped._semantics.inference.facts import Fact, tensor
from onnxtyped._semantics.inference.literals import fact_of_tensor
from onnxtyped._semantics.inference.rules.demands import agreed, choice, positive, shape_of_rank
from onnxtyped._semantics.inference.rules.elementwise import same_shape
from onnxtyped._support.text import counted, listing, quote
from onnxtyped._types.size_math import differ
from onnxtyped._types.size_text import text
from onnxtyped._types.sizes import Size, fresh, product
from onnxtyped.proto import DataType

_ML = "ai.onnx.ml"
_LISTED = {
    "ints": DataType.INT64,
    "int64s": DataType.INT64,
    "floats": DataType.FLOAT,
    "strings": DataType.STRING,
}

rule("Binarizer Imputer", _ML)(same_shape)


def _one_list(call: Call, prefix: str) -> tuple[DataType, int]:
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


def _rows(call: Call) -> tuple[Size, Size]:
    """The numbers of samples and of features. A vector is one sample."""
    if call.fact(0).shape is None:
        return fresh(), fresh()
    *rows, features = shape_of_rank(call, 0, 1, 2)
    return product(rows), features


def _check_features(call: Call, features: Size, used: int) -> None:
    if isinstance(features, int) and features < used:
        found = f"the model reads feature {used - 1}, but X has only {features}"
        call.fail("shape", found)


def _check_coefficients(call: Call, features: Size, rows: int) -> None:
    count = len(call.attribute("coefficients", ()))
    if isinstance(features, int) and features * rows > count:
        needed = f"{counted(rows, 'output')} of {counted(features, 'feature')}"
        call.fail("shape", f"{needed} need {features * rows} coefficients, but there are {count}")


def _check_support_vectors(call: Call, features: Size, vectors: int) -> None:
    if vectors > 0:
        width = len(call.attribute("support_vectors", ())) // vectors
        call.unify(features, width, "the features of X and of the support vectors")


def _tree_rows(call: Call) -> Size:
    rows, features = _rows(call)
    read = call.get_ints("nodes_featureids") or ()
    if call.version < 5:
        modes = call.attribute("nodes_modes", ())
        read = tuple(at for at, mode in zip(read, modes, strict=False) if mode != "LEAF")
    _check_features(call, features, max(read, default=-1) + 1)
    return rows


def _classified(call: Call, rows: Size, scores: Size | None) -> None:
    call.set(0, (rows,), dtype=_one_list(call, "classlabels")[0])
    call.set(1, (rows, scores))


@rule("LinearClassifier", _ML)
def linear_classifier(call: Call) -> None:
    (rows, features), (_, classes) = _rows(call), _one_list(call, "classlabels")
    planes = len(call.attribute("intercepts", ())) or classes
    _check_coefficients(call, features, planes if "intercepts" in call.attributes else 1)
    _classified(call, rows, 2 if (planes, classes) == (1, 2) else agreed(classes, planes))


@rule("SVMClassifier", _ML)
def svm_classifier(call: Call) -> None:
    (rows, features), (_, classes) = _rows(call), _one_list(call, "classlabels")
    vectors = sum(call.get_ints("vectors_per_class") or ())
    _check_support_vectors(call, features, vectors)
    by_pair = vectors and classes > 3 and not call.attribute("prob_a")  # in onnxruntime alone
    _classified(call, rows, None if by_pair or classes < 2 else classes)


@rule("TreeEnsembleClassifier", _ML)
def tree_classifier(call: Call) -> None:
    _classified(call, _tree_rows(call), _one_list(call, "classlabels")[1])


@rule("LinearRegressor", _ML)
def linear_regressor(call: Call) -> None:
    (rows, features), targets = _rows(call), positive(call, "targets")
    _check_coefficients(call, features, targets)
    call.set(0, (rows, targets))


@rule("SVMRegressor", _ML)
def svm_regressor(call: Call) -> None:
    rows, features = _rows(call)
    _check_support_vectors(call, features, call.get_int("n_supports"))
    call.set(0, (rows, 1))


@rule("TreeEnsemble TreeEnsembleRegressor", _ML)
def tree_regressor(call: Call) -> None:
    targets = positive(call, "n_targets") if "n_targets" in call.attributes else None
    call.set(0, (_tree_rows(call), targets))


@rule("Normalizer", _ML)
def normalizer(call: Call) -> None:
    choice(call, "norm", ("MAX", "L1", "L2"))
    call.set(0, shape_of_rank(call, 0, 1, 2))


@rule("Scaler", _ML)
def scaler(call: Call) -> None:
    shape = call.need_shape(0, 1)
    call.set(0, shape)
    for name in ("scale", "offset"):
        count = len(call.attribute(name, ()))
        if count > 1 and len(shape) <= 2 and differ(shape[-1], count):
            call.fail("shape", f"{quote(name)} has {count} values for {text(shape[-1])} features")


@rule("ArrayFeatureExtractor", _ML)
def array_feature_extractor(call: Call) -> None:
    *rows, features = call.need_shape(0, 1)
    indices = call.shape(1)
    _check_features(call, features, max(call.ints(1) or (), default=-1) + 1)
    call.set(0, (*(rows or [1]), None if indices is None else product(indices)))


@rule("FeatureVectorizer", _ML)
def feature_vectorizer(call: Call) -> None:
    widths = call.get_ints("inputdimensions")
    if widths is not None and len(widths) != len(call.inputs):
        inputs = counted(len(call.inputs), "input")
        call.fail("attribute", f"'inputdimensions' lists {len(widths)} sizes for {inputs}")
    first = call.shape(0)
    rows = None if first is None else first[0] if len(first) > 1 else 1
    call.set(0, (rows, None if widths is None else sum(widths)))


@rule("OneHotEncoder", _ML)
def one_hot_encoder(call: Call) -> None:
    _, categories = _one_list(call, "cats")
    call.set(0, (*call.need_shape(0), categories))


def _swapped(call: Call) -> None:
    """Text becomes integers, and integers text."""
    swap = {DataType.STRING: DataType.INT64, DataType.INT64: DataType.STRING}
    call.set(0, call.fact(0).shape, dtype=swap.get(call.dtype(0), DataType.UNDEFINED))


rule("CategoryMapper", _ML)(_swapped)


@rule("LabelEncoder", _ML)
def label_encoder(call: Call) -> None:
    if call.version < 2:
        return _swapped(call)
    (key, keys), (value, values) = _one_list(call, "keys"), _one_list(call, "values")
    call.set(0, call.fact(0).shape, dtype=value)
    if call.dtype(0) and call.dtype(0) != key:
        call.fail("type", f"the keys are {key}, but X is {call.dtype(0)}")
    if keys != values:
        call.fail("attribute", f"it has {counted(keys, 'key')}, but {counted(values, 'value')}")


@rule("ZipMap", _ML)
def zip_map(call: Call) -> None:
    (rows, scores), (key, classes) = _rows(call), _one_list(call, "classlabels")
    scored = Fact("map", key, item=tensor(DataType.FLOAT))
    call.put(0, Fact("sequence", item=scored, length=rows))
    call.unify(scores, classes, "the numbers of scores and of labels")


@rule("CastMap", _ML)
def cast_map(call: Call) -> None:
    target = choice(call, "cast_to", ("TO_FLOAT", "TO_INT64", "TO_STRING"))
    dense = choice(call, "map_form", ("DENSE", "SPARSE")) == "DENSE"
    length = call.varying() if dense else positive(call, "max_map")
    call.set(0, (1, length), dtype=DataType[target.removeprefix("TO_")])


@rule("DictVectorizer", _ML)
def dict_vectorizer(call: Call) -> None:
    # The specification gives a vector, and onnxruntime a row.
    call.set(0, None, dtype=call.need(call.fact(0).item).dtype)

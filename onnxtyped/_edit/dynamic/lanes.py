"""For each operator, the axes along which it treats every position apart, and all of them alike."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from onnxtyped._edit.dynamic.sites import RowNode
from onnxtyped._semantics.op import Rules, Undecided
from onnxtyped._types.sizes import product

FRONT = -1
"""An axis before the first, for a value that had none for its one row."""


class Lane(NamedTuple):
    """One such axis, in each input and output that has it. Other inputs are read whole."""

    inputs: dict[int, int]
    outputs: dict[int, int]
    broadcasts: bool = False


_RULES = Rules[Callable[[RowNode], Iterable[Lane]]]()
_rule, _runtime_rule = _RULES.register, partial(_RULES.register, domain="com.microsoft")
_ml_rule = partial(_RULES.register, domain="ai.onnx.ml")


def lanes_of(site: RowNode) -> list[Lane]:
    """Raises `Undecided` for an operator of which that is not known."""
    rule = _RULES.get((site.domain, site.op_type))
    if site.has_trait("elementwise", "broadcasting"):
        rule = _elementwise
    elif site.has_trait("reduction"):
        rule = _reduction
    elif site.has_trait("accumulation"):
        rule = _along
    if rule is None or not site.is_known:
        raise Undecided("it is not known to keep rows apart")
    return list(rule(site))


def _through(
    site: RowNode, axes: Iterable[int], inputs: Iterable[int] = (0,), *, but: Iterable[int] = ()
) -> list[Lane]:
    """Axes that have one number in these inputs and in every output."""
    outputs = range(len(site.node.output))
    kept = sorted(set(axes).difference(but), key=lambda axis: (axis == FRONT, axis))
    return [Lane(dict.fromkeys(inputs, axis), dict.fromkeys(outputs, axis)) for axis in kept]


def _aligned(site: RowNode, axes: Iterable[int], inputs: Iterable[int]) -> Iterator[Lane]:
    """Axes of the result, to which these inputs are broadcast."""
    gaps = {index: len(site.result()) - site.rank(index) for index in inputs if site.has(index)}
    for lane in _through(site, axes):
        axis = lane.outputs[0]
        found = {i: axis - gap for i, gap in gaps.items() if gap <= max(axis, 0)}
        yield Lane(found, lane.outputs, site.version >= 7 or not site.has_trait("broadcasting"))


@_rule("Dropout Bernoulli RandomNormalLike RandomUniformLike")
@_runtime_rule("QLinearAdd QLinearMul QLinearSigmoid QLinearLeakyRelu QLinearWhere")
@_ml_rule("LabelEncoder CategoryMapper")
def _elementwise(site: RowNode) -> Iterable[Lane]:
    rank = len(site.result())
    if site.attribute("broadcast"):  # before opset 7
        first = site.get_int("axis", rank - site.rank(1))
        spanned = (first + axis for axis, size in enumerate(site.shape(1)) if size != 1)
        return _through(site, range(rank), but=spanned)
    inputs = (i for i in site.given if not i or site.role(i) != "type_only")
    return _aligned(site, range(FRONT, rank), inputs)


@_rule("Expand")
def _expand(site: RowNode) -> Iterable[Lane]:
    return _aligned(site, range(len(site.result())), [0])


@_rule("ConstantOfShape")
def _filled(site: RowNode) -> Iterable[Lane]:
    return _through(site, range(len(site.result())), ())


@_rule("QuantizeLinear DequantizeLinear")
@_runtime_rule("QuantizeLinear DequantizeLinear")
def _quantised(site: RowNode) -> Iterable[Lane]:
    if product(site.shape(1)) == 1:
        return _through(site, range(FRONT, site.rank()))
    inputs = site.given if site.rank(1) > 1 else [0]
    return _through(site, range(site.rank()), inputs, but=site.axes("axis"))


@_rule("ArgMax ArgMin")
def _reduction(site: RowNode) -> Iterator[Lane]:
    axes = site.axes("axis" if "axis" in site.signature.attributes else "axes")
    if axes or site.get_int("noop_with_empty_axes"):
        kept = [axis for axis in range(site.rank()) if axis not in axes]
        for place, axis in enumerate(kept):
            yield Lane({0: axis}, {0: axis if site.get_int("keepdims") else place})
        yield Lane({0: FRONT}, {0: FRONT})


@_rule("TopK LpNormalization Split Concat GatherElements ScatterElements Scatter")
def _along(site: RowNode) -> Iterable[Lane]:
    inputs = [i for i in site.given if site.role(i) != "size" and i != site.position("axis")]
    first = FRONT if "axis" in site.signature.attributes else 0
    return _through(site, range(first, site.rank()), inputs, but=site.axes("axis"))


@_rule("Softmax LogSoftmax Hardmax")
def _softmax(site: RowNode) -> Iterable[Lane]:
    return _along(site) if site.version >= 13 else _normalised(site)


@_rule("LayerNormalization RMSNormalization SimplifiedLayerNormalization")
def _normalised(site: RowNode) -> Iterable[Lane]:
    return _aligned(site, range(FRONT, site.axes("axis")[0]), site.given)


@_rule("MeanVarianceNormalization")
def _standardised(site: RowNode) -> Iterable[Lane]:
    return _through(site, range(site.rank()), but=site.axes() or range(site.rank()))


@_rule("BatchNormalization")
def _batch_normalised(site: RowNode) -> Iterable[Lane]:
    trains = site.get_int("training_mode") or any(site.node.output[1:])
    return [] if trains else _through(site, [0])


@_rule("Trilu Det")
@_runtime_rule("Trilu")
def _matrices(site: RowNode) -> Iterable[Lane]:
    return _through(site, range(site.rank() - 2))


@_rule("Transpose")
def _transpose(site: RowNode) -> Iterable[Lane]:
    order = site.get_ints("perm") or range(site.rank())[::-1]
    return (Lane({0: axis}, {0: place}) for place, axis in enumerate(order))


@_rule("Slice")
def _slice(site: RowNode) -> Iterable[Lane]:
    """An axis that is taken whole counts."""
    axes, pairs = sliced_axes(site), enumerate(zip(site.shape(), site.result(), strict=True))
    steps = dict(zip(axes, site.listed("steps") or (), strict=False))
    whole = (axis for axis, (old, new) in pairs if old == new and steps.get(axis, 1) == 1)
    return _through(site, {*range(site.rank())}.difference(axes).union(whole))


def sliced_axes(site: RowNode) -> list[int]:
    length = site.shape(1)[0] if site.has(1) else len(site.listed("starts") or ())
    return site.axes() or list(range(site.need(length if isinstance(length, int) else None)))


@_rule("Pad")
def _pad(site: RowNode) -> Iterable[Lane]:
    axes = site.axes() or range(site.rank())
    pads = site.need(site.fact(1).values if site.has(1) else site.get_ints("pads"))
    padded = (axis for i, axis in enumerate(axes) if pads[i :: len(axes)] != (0, 0))
    return _through(site, range(site.rank()), but=padded)


@_rule("Tile")
def _tile(site: RowNode) -> Iterable[Lane]:
    repeats = site.need(site.fact(1).values if site.version >= 6 else None)
    return _through(site, (axis for axis, times in enumerate(repeats) if times == 1))


@_rule("Resize Upsample")
def _resize(site: RowNode) -> Iterable[Lane]:
    crops = site.get_text("coordinate_transformation_mode").startswith("tf_crop")
    axes: Iterable[int] = site.axes() or range(site.rank())
    if not crops and site.get_text("keep_aspect_ratio_policy", "stretch") == "stretch":
        index = site.position("scales")
        scales = site.attribute("scales") if index is None else site.fact(index).values
        if site.has(3) and site.shape(3) != (0,):
            axes = (axis for axis in axes if site.shape()[axis] != site.result()[axis])
        else:
            axes = (axis for axis, by in zip(axes, site.need(scales), strict=True) if by != 1)
    return _through(site, range(site.rank()), but=axes)


@_rule("Gather")
@_runtime_rule("GatherBlockQuantized")
def _gather(site: RowNode) -> Iterator[Lane]:
    (at,), rank = site.axes("axis" if site.op_type == "Gather" else "gather_axis"), site.rank(1)
    yield from (Lane({1: axis}, {0: at + axis}) for axis in range(rank))
    for axis in range(site.rank()) if site.op_type == "Gather" else ():
        if axis != at:
            yield Lane({0: axis}, {0: axis if axis < at else axis + rank - 1})
    yield Lane({0: FRONT}, {0: FRONT})


@_rule("GatherND ScatterND")
def _indexed(site: RowNode) -> Iterator[Lane]:
    shared, (*listed, depth) = site.get_int("batch_dims"), site.shape(1)
    first = shared + site.need(depth if isinstance(depth, int) else None)
    for axis, other in zip(range(first, site.rank()), count(len(listed))):
        yield Lane({0: axis, 2: other}, {0: axis}) if site.has(2) else Lane({0: axis}, {0: other})
    if not site.has(2):
        yield from _through(site, range(shared), (0, 1))
        yield from _through(site, range(shared, len(listed)), (1,))


@_rule("OneHot")
def _one_hot(site: RowNode) -> Iterable[Lane]:
    (new,) = site.axes("axis", site.rank() + 1)
    return (Lane({0: axis}, {0: axis + (axis >= new)}) for axis in range(site.rank()))


@_rule("MatMul MatMulInteger QLinearMatMul")
@_runtime_rule("MatMulIntegerToFloat")
def _matmul(site: RowNode) -> Iterator[Lane]:
    right = site.position("b") or 1
    one, other, rank = site.rank(), site.rank(right), len(site.result())
    scales = [site.shape(index) for index in site.given if index not in (0, right)]
    if any(shape[1:] for shape in scales):
        raise Undecided("its operands have a layout that is not followed")
    stacked = max(one, other, 2) - 2
    for axis in range(stacked):
        found = {0: axis - stacked + one - 2, right: axis - stacked + other - 2}
        yield Lane({i: at for i, at in found.items() if at >= 0}, {0: axis}, True)
    by_row = site.position("a_zero_point"), site.position("a_scale")
    if one > 1 and all(product(site.shape(i)) == 1 for i in by_row if i):
        yield Lane({0: one - 2 + site.get_int("transA")}, {0: stacked})
    if other > 1 and not scales:
        yield Lane({right: other - 1 - site.get_int("transB")}, {0: rank - 1})
    if other <= 2 and not site.get_int("transA"):
        yield Lane({0: FRONT}, {0: FRONT})


@_runtime_rule("FusedMatMul")
def _fused_matmul(site: RowNode) -> Iterator[Lane]:
    """`transBatchA` and `transBatchB` move an operand's first axis behind its stacked ones."""
    turned = [index for index in (0, 1) if site.get_int("transBatch" + "AB"[index])]
    for lane in _matmul(site):
        for index in lane.inputs.keys() & turned:
            last = site.rank(index) - 1
            lane.inputs[index] = [*range(1, last), 0, last][lane.inputs[index]]
        if not (turned and FRONT in lane.outputs.values()):
            yield lane


@_rule("Gemm")
@_runtime_rule("FusedGemm QGemm")
def _gemm(site: RowNode) -> Iterator[Lane]:
    rows, columns = _aligned(site, (0, 1), filter(None, [site.position("C")]))
    yield rows._replace(inputs={0: site.get_int("transA"), **rows.inputs})
    if site.op_type != "QGemm":
        yield columns._replace(inputs={1: 1 - site.get_int("transB"), **columns.inputs})


@_rule("Einsum")
def _einsum(site: RowNode) -> Iterator[Lane]:
    left, arrow, right = site.get_text("equation").replace(" ", "").partition("->")
    if not arrow:
        right = "..." + "".join(sorted(c for c in left if c.isalpha() and left.count(c) == 1))

    def labels(term: str, rank: int) -> list[str | int]:
        before, dots, after = term.partition("...")
        return [*before, *range(len(before + after) - rank if dots else 0, 0), *after]

    terms = [labels(term, site.rank(index)) for index, term in enumerate(left.split(","))]
    for axis, label in enumerate(labels(right, len(site.result()))):
        if all(term.count(label) < 2 for term in terms):
            yield Lane({i: t.index(label) for i, t in enumerate(terms) if label in t}, {0: axis})


@_rule("RNN GRU LSTM")
def _recurrent(site: RowNode) -> Iterator[Lane]:
    axis = 1 - site.get_int("layout")
    yield Lane({0: axis, 4: 0, 5: axis, 6: axis}, {0: 2 * axis, 1: axis, 2: axis})


@_runtime_rule("MatMulNBits MatMulBnb4 BiasSplitGelu")
@_ml_rule("ArrayFeatureExtractor Scaler Imputer")
def _last_axis(site: RowNode) -> Iterable[Lane]:
    return _through(site, range(site.rank() - 1))


@_runtime_rule("SkipLayerNormalization SkipSimplifiedLayerNormalization")
def _skipped(site: RowNode) -> Iterable[Lane]:
    return _aligned(site, range(site.rank() - 1), (0, 1))


@_rule("Conv ConvInteger ConvTranspose QLinearConv DeformConv LRN AveragePool LpPool MaxPool")
@_rule("GlobalAveragePool GlobalLpPool GlobalMaxPool ImageScaler InstanceNormalization")
@_rule("GroupNormalization DepthToSpace SpaceToDepth Col2Im GridSample STFT TfIdfVectorizer")
@_runtime_rule("FusedConv NhwcConv QLinearAveragePool QLinearGlobalAveragePool GroupNorm")
@_runtime_rule("GridSample")
@_ml_rule("LinearClassifier LinearRegressor SVMClassifier SVMRegressor Normalizer OneHotEncoder")
@_ml_rule("TreeEnsemble TreeEnsembleClassifier TreeEnsembleRegressor ZipMap")
@_rule("AffineGrid")
def _leading(site: RowNode) -> Iterable[Lane]:
    if site.rank() < 2 or (site.op_type == "MaxPool" and any(site.node.output[1:])):
        return []  # its indices count through the whole batch
    return [_by_name(site, "grid Grid offset mask Z")]


def _by_name(site: RowNode, ports: str, outputs: int = 9) -> Lane:
    """Axis 0 of the first input and of those named."""
    inputs = [0, *filter(None, map(site.position, ports.split()))]
    return Lane(dict.fromkeys(inputs, 0), dict.fromkeys(range(outputs), 0))


@_rule("ReverseSequence")
def _reversed(site: RowNode) -> Iterator[Lane]:
    yield Lane({0: site.get_int("batch_axis"), 1: 0}, {0: site.get_int("batch_axis")})


@_ml_rule("FeatureVectorizer")
def _features(site: RowNode) -> Iterable[Lane]:
    return _through(site, [0] if all(site.rank(i) > 1 for i in site.given) else [], site.given)


@_rule("DFT")
def _fourier(site: RowNode) -> Iterable[Lane]:
    is_default = site.version >= 20 and not site.has(2)
    axes = [site.rank() - 2] if is_default else site.axes("axis")
    return _through(site, range(site.rank() - 1), but=axes)


@_rule("Attention")
@_runtime_rule("MultiHeadAttention Attention")
def _attention(site: RowNode) -> Iterator[Lane]:
    lane = _by_name(site, "K V key value past_key past_value nonpad_kv_seqlen")
    for index in filter(None, map(site.position, ("attn_mask", "attention_bias"))):
        lane.inputs.update({index: 0} if site.rank(index) == 4 else {})
    for index in filter(None, map(site.position, ("mask_index", "key_padding_mask"))):
        if site.shape(index)[0] != site.shape()[0]:
            return  # several numbers for each row, one list after the other
        lane.inputs[index] = 0
    if site.domain and site.op_type == "Attention":  # keys and values are stacked
        lane.inputs[4] = lane.outputs[1] = 1
    if not site.position("cache_indirection"):
        yield lane


@_rule("RotaryEmbedding")
@_runtime_rule("RotaryEmbedding EmbedLayerNormalization")
def _embedding(site: RowNode) -> Iterator[Lane]:
    if not (index := site.position("position_ids")):
        yield _by_name(site, "segment_ids mask cos_cache sin_cache")
    else:
        yield _by_name(site, "segment_ids mask" + " position_ids" * (site.rank(index) == 2))


@_rule("SequenceConstruct SequenceInsert SequenceAt SequenceErase Optional OptionalGetElement")
def _items(site: RowNode) -> Iterable[Lane]:
    inputs = [i for i in site.given if site.role(i) is None and site.fact(i).length != 0]
    return _through(site, range(site.rank(inputs[-1])), inputs)


@_rule("SplitToSequence ConcatFromSequence")
def _pieces(site: RowNode) -> Iterator[Lane]:
    gains = site.get_int("new_axis")
    loses = not (site.has(1) or site.get_int("keepdims", 1))
    (at,) = site.axes("axis", site.rank() + gains)
    for axis in range(site.rank()):
        if gains or axis != at:
            yield Lane({0: axis}, {0: axis + (gains - loses) * (axis >= at)})

"""Makes seeded inputs that a model is likely to take."""

import itertools
import math
import zlib
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from onnxtyped._run.agreement import is_float
from onnxtyped._run.demands import Demands, Limits, Shapes
from onnxtyped._run.sizes import Sizes
from onnxtyped._support.text import listing, quote, suggestion
from onnxtyped._tensors.conversion import PythonValue, from_python, to_python
from onnxtyped._tensors.numbers import widened
from onnxtyped._tensors.tensor import Tensor
from onnxtyped._tensors.to_numpy import numpy_dtype
from onnxtyped._types.elements import ELEMENTS
from onnxtyped._types.value_types import MapType, OptionalType, SequenceType, TensorType, ValueType
from onnxtyped._views.model import Model
from onnxtyped.errors import OnnxError, TensorError
from onnxtyped.proto import DataType

_T = TypeVar("_T")
_MOST_ELEMENTS = 1 << 28
_MOST_SHAPES = 3
_WORDS = np.array(["one", "two", "three", "four"], object)


class Request(NamedTuple):
    """What the caller says of the inputs."""

    feeds: Mapping[str, object]
    dims: Mapping[str, int] = {}
    seed: int = 0
    suits_both: bool = True
    """Whether what is made must meet the second model's contract too."""


def first_run(
    run: Callable[[dict[str, PythonValue]], _T],
    choices: Iterator[dict[str, PythonValue]],
    model: Model,
    request: Request,
) -> tuple[dict[str, PythonValue], _T]:
    """The first inputs that the model takes, and what `run` gave for them."""
    refusals = []
    for feeds in choices:
        try:
            return feeds, run(feeds)
        except OnnxError as error:
            refusals.append(str(error))
    if all(value.name in request.feeds for value in model.inputs) or "cannot load" in refusals[0]:
        raise OnnxError(refusals[0])
    raise OnnxError(f"{refusals[0]}; its inputs were made up, so pass the inputs in feeds")


def attempts(a: Model, b: Model, request: Request) -> Iterator[dict[str, PythonValue]]:
    """Inputs for both models. Each set is for the case that `a` refused the one before."""
    declared = {value.name: value.declared for model in (b, a) for value in model.graph.inputs}
    given = {name: _given(name, value, declared) for name, value in request.feeds.items()}
    renamed = _renamed_inputs(a, b, given)
    given = {old: given[new] for new, old in renamed.items() if new in given} | given
    required = [
        name for name in dict.fromkeys([*a.inputs.keys(), *b.inputs.keys()]) if name not in renamed
    ]
    for feeds in _completed(a, b, request, given, {name: declared[name] for name in required}):
        yield {new: feeds[old] for new, old in renamed.items()} | feeds


def _renamed_inputs(a: Model, b: Model, given: Mapping[str, PythonValue]) -> dict[str, str]:
    """For each input that only `b` has, the one of `a` that stands in its place."""
    olds = [value for value in a.inputs if value.name not in b.graph.inputs]
    news = [value for value in b.inputs if value.name not in a.graph.inputs]
    if [_outline(value.type) for value in olds] == [_outline(value.type) for value in news]:
        return {new.name: old.name for old, new in zip(olds, news, strict=True)}
    if olds and news and any(value.name not in given for value in (*olds, *news)):
        first, second = (listing(quote(value.name) for value in side) for side in (olds, news))
        raise OnnxError(
            f"only the first model takes {first}, only the second takes {second}, and their types "
            "do not pair them; pass the inputs in feeds"
        )
    return {}


def _outline(declared: ValueType | None) -> object:
    if not isinstance(declared, TensorType):
        return declared
    rank = None if declared.shape is None else len(declared.shape)
    element = ELEMENTS.get(declared.dtype)
    return element and _kind(numpy_dtype(element)), rank


def _completed(
    a: Model,
    b: Model,
    request: Request,
    given: dict[str, PythonValue],
    declared: Mapping[str, ValueType | None],
) -> Iterator[dict[str, PythonValue]]:
    missing = [name for name in declared if name not in given]
    if not missing and not request.dims:
        yield given
        return
    tensors = {
        name: each
        for name, each in declared.items()
        if isinstance(each, TensorType) and each.shape is not None
    }
    for name, value in ((value.name, value) for value in b.inputs if value.name in tensors):
        tensors[name] = _stricter(tensors[name], value.type)
    demands = Demands(a.proto, [b.proto] * (request.suits_both and b is not a))
    fed = {name: value.shape for name, value in given.items() if isinstance(value, np.ndarray)}
    candidates = Sizes(demands, tensors, fed, request.dims).candidates(a.proto)
    for shapes in itertools.islice(candidates, _MOST_SHAPES):
        for is_plain in (False, True):
            made = {
                name: _Maker(name, request.seed, shapes, demands, is_plain).make(declared[name])
                for name in missing
            }
            yield made | given


def _stricter(declared: TensorType, other: ValueType | None) -> TensorType:
    """`declared`, with the sizes that the other model fixes."""
    own, fixed = declared.shape or (), other.shape or () if isinstance(other, TensorType) else ()
    if len(own) != len(fixed):
        return declared

    def is_number(dim: object) -> bool:
        return isinstance(dim, int) and dim >= 0

    pairs = zip(own, fixed, strict=True)
    shape = tuple(y if is_number(y) and not is_number(x) else x for x, y in pairs)
    return TensorType(declared.dtype, shape)


def _given(name: str, value: object, declared: Mapping[str, ValueType | None]) -> PythonValue:
    if name not in declared:
        hint = (
            suggestion(name, declared) or f"; they have {listing(map(quote, declared)) or 'none'}"
        )
        raise OnnxError(f"neither model has an input named {quote(name)}{hint}")
    if isinstance(value, (np.ndarray, np.generic, Tensor)):
        return np.asarray(value)
    try:
        return to_python(from_python(value, declared[name], name=name))
    except TensorError as error:
        raise TensorError(f"the input {quote(name)} should be {declared[name]}: {error}") from None


def fitted_to(model: Model, feeds: Mapping[str, PythonValue]) -> dict[str, PythonValue]:
    """Those of `feeds` that the model takes, in its element types."""
    inputs = model.graph.inputs
    return {v.name: fitted(v.name, feeds[v.name], v.declared) for v in inputs if v.name in feeds}


def fitted(name: str, value: PythonValue, declared: ValueType | None) -> PythonValue:
    """The value in the element type that the model takes. Only floats may be rounded."""
    match declared:
        case SequenceType(item) if isinstance(value, list):
            return [fitted(name, each, item) for each in value]
        case OptionalType(item):
            return fitted(name, value, item)
        case TensorType(dtype) if isinstance(value, np.ndarray) and dtype in ELEMENTS:
            wanted, given = numpy_dtype(ELEMENTS[dtype]), value.dtype
            if given.name == wanted.name or (given.kind in "OSUT" and wanted.kind == "O"):
                return value
            kinds = _kind(given), _kind(wanted)
            if kinds[0] == kinds[1]:
                with np.errstate(all="ignore"):
                    result = widened(value).astype(wanted)
                if kinds[0] != "int" or _is_equal(widened(value), widened(result)):
                    return result
            cause = "which cannot hold its values" if kinds[0] == kinds[1] else "so convert it"
            raise OnnxError(
                f"the input {quote(name)} is {given}, but the model takes {dtype}, {cause}"
            )
    return value


def _kind(dtype: np.dtype[Any]) -> str:
    return next((kind for kind in ("int", "float", "complex") if kind in dtype.name), dtype.name)


def _is_equal(old: NDArray[Any], new: NDArray[Any]) -> bool:
    """Converting back undoes a wrap between integers of one width, but the sign shows that."""
    return np.array_equal(new.astype(old.dtype), old) and np.array_equal(new < 0, old < 0)


class _Maker:
    def __init__(
        self, name: str, seed: int, shapes: Shapes, demands: Demands, is_plain: bool
    ) -> None:
        """If `is_plain`, integers of an unknown purpose are 1 and floats are positive."""
        self._name, self._shapes, self._is_plain = name, shapes, is_plain
        self._limits: list[Limits] = list(demands.limits(name, shapes))
        self._random = np.random.default_rng([abs(seed), zlib.crc32(name.encode(errors="replace"))])

    def make(self, declared: ValueType | None) -> PythonValue:
        match declared:
            case TensorType(dtype, dims) if dtype in ELEMENTS:
                usual = (
                    (2, 3)
                    if dims is None
                    else [d if type(d) is int and d >= 0 else 2 for d in dims]
                )
                shape = self._shapes.get(self._name, tuple(usual))
                if math.prod(shape) > _MOST_ELEMENTS:
                    raise self._refusal(f"it would have over {_MOST_ELEMENTS:,} elements")
                wanted = numpy_dtype(ELEMENTS[dtype])
                return self._within_limits(np.asarray(self._elements(wanted, shape)).astype(wanted))
            case SequenceType(item):
                return [self.make(item), self.make(item)]
            case OptionalType(item):
                return self.make(item)
            case MapType(key, TensorType(dtype)):
                keys = _WORDS.tolist() if key == DataType.STRING else range(len(_WORDS))
                return {each: self.make(TensorType(dtype, ())) for each in keys}
        raise self._refusal(f"its type is {declared or 'not declared'}")

    def _refusal(self, cause: str) -> OnnxError:
        return OnnxError(
            f"cannot make the input {quote(self._name)}: {cause}; pass the inputs in feeds"
        )

    def _within_limits(self, array: NDArray[Any]) -> NDArray[Any]:
        """Indices spread over their table. A mask or a length keeps its meaning, if it may."""
        has_meaning = "mask" in self._name.lower() or "len" in self._name.lower()
        widest_first = sorted(self._limits, key=lambda limits: -limits[2])
        for part, low, high in () if has_meaning else widest_first:
            most = min(high, np.iinfo(array.dtype).max if array.dtype.kind in "iu" else 1 << 11)
            if max(low, 0) <= most and high < 1 << 31:
                array[part] = self._random.integers(max(low, 0), most + 1, array[part].shape)
        for part, low, high in self._limits:
            wide = array[part].astype(np.int64)
            array[part] = np.clip(wide, max(low, -1 << 62), min(high, 1 << 62))
        return array

    def _elements(self, dtype: np.dtype[Any], shape: tuple[int, ...]) -> NDArray[Any]:
        random, name = self._random, self._name.lower()
        if dtype.kind == "O":
            return _WORDS[random.integers(len(_WORDS), size=shape)]
        if "mask" in name:  # the last row of a batch is padded
            mask = np.ones(shape)
            if len(shape) > 1 and shape[0] > 1 and shape[-1] > 1 and not self._is_plain:
                mask[-1, ..., -1] = 0
            return mask
        if dtype.kind == "b":
            return random.integers(2, size=shape)
        if is_float(dtype) or dtype.kind == "c":
            is_setting = len(shape) < 2 and math.prod(shape) <= 4  # such as a scale
            if is_setting or self._is_plain:
                return random.uniform(0.5, 1.0, shape)
            return random.standard_normal(shape, np.float32)
        if "len" in name and len(shape) < 2:
            lengths = [other[1] for other in self._shapes.values() if len(other) > 1]
            return np.full(shape, min(lengths, default=1))
        if self._is_plain:
            return np.ones(shape)
        if dtype in (np.uint8, np.int8):
            return random.integers(np.iinfo(dtype).min, np.iinfo(dtype).max + 1, shape)
        return random.integers(1, 4, shape)

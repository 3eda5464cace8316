"""Each trait in schemas/operator-traits.toml against what the operators do when they run.

A test finds the operators that behave in some way, and compares them with those that are said to.
So it notices a name that is missing as well as one too many.
"""

import itertools
import tomllib

import numpy as np
import pytest
from onnx import helper

from onnxtyped._schema.catalog import operator_names, signatures
from onnxtyped.proto import DataType
from onnxtyped_generated.traits import INDEXED, MIRROR, NEUTRAL, POLES, ROLES, TRAITS
from tests.inference.single_nodes import REFUSALS, case, plain_session
from tests.schema.probes import elementwise, gather, label, of_case
from tests.support import ROOT
from tools.codegen import operator_traits
from tools.codegen.operator_model import read_catalog

EDGES = [-2.5, -1, -0.5, -0.0, 0, 0.3, 0.4, 0.5, 1, 1.5, 2, 7]


def having(*traits):
    return {label(*key) for key, own in TRAITS.items() if set(own.split()) & set(traits)}


@pytest.fixture(scope="module")
def probes(backend):
    found = gather(backend)
    assert len(found) >= 250
    return found


@pytest.fixture(scope="module")
def simple():
    """A probe for each of the default domain's elementwise operators."""
    found = {name: elementwise(name) for name in having("elementwise") & set(operator_names(""))}
    found = {name: probe for name, probe in found.items() if probe and name not in ("Scale",)}
    assert len(found) >= 75
    return found


def shows(behaviour, probe):
    try:
        return bool(behaviour(probe))
    except (*REFUSALS, ValueError, IndexError):
        return False


def always(probes, behaviour):
    return {name for name, each in probes.items() if all(shows(behaviour, p) for p in each)}


def ever(probes, behaviour):
    return {name for name, each in probes.items() if any(shows(behaviour, p) for p in each)}


def those(simple, behaviour):
    return {name for name, probe in simple.items() if shows(behaviour, probe)}


def same(one, other):
    return one.shape == other.shape and np.array_equal(one, other, one.dtype.kind == "f")


def agree(one, other):
    return all(map(same, one, other))


def of_floats(probes):
    """The probes whose first result comes from several floats that are data."""
    kept = {
        name: [
            p
            for p in each
            if any(not p.roles[i] and p.inputs[i].size > 1 for i in p.floats)
            and p.run()[0].dtype.kind == "f"
        ]
        for name, each in probes.items()
    }
    return {name: each for name, each in kept.items() if each and name not in having("random")}


def sources(probe, seed):
    """Where among the data each element of the first result is from: -1 for 0, -2 for nowhere."""
    inputs = probe.drawn(seed)
    data = np.concatenate([inputs[i].ravel() for i in probe.floats if not probe.roles[i]])
    places = {number: place for place, number in enumerate(data.tolist())} | {0: -1}
    return [places.get(number, -2) for number in probe.run(*inputs)[0].ravel().tolist()]


def copies(probe, least=0):
    found = sources(probe, 1)
    return least <= min(found) and max(found) >= 0 and found == sources(probe, 2)


def reached(probe, place=0):
    """Which elements of the first result change with one element of the first input."""
    inputs = probe.drawn(1)
    before, changed = probe.run(*inputs)[0], []
    for number in (-30, 30):
        inputs[0] = inputs[0].copy()
        inputs[0].flat[place] = number
        after = probe.run(*inputs)[0]
        changed.append((before != after) & ~(np.isnan(before) & np.isnan(after)))
    return changed[0] | changed[1]


def test_random_operators_give_other_results_each_time(probes):
    assert ever(probes, lambda p: not agree(p.run(), p.run())) == having("random") & set(probes)


def test_movement_only_copies_and_filling_adds_zeros(probes):
    probes = of_floats(probes)
    moving, filling = (having(kind) & set(probes) for kind in ("movement", "filling"))
    by_chance = having("scattering", "control", "elementwise", "sampling", "search") | {"OneHot"}
    by_chance |= {"ImageScaler", "Imputer", "Scaler", "FeatureVectorizer"}  # with these attributes
    assert always(probes, copies) - by_chance == moving and len(moving) > 20
    assert always(probes, lambda p: copies(p, -1)) - by_chance - moving == filling
    in_order = always(probes, lambda p: sources(p, 1) == list(range(p.inputs[0].size)))
    assert in_order & moving - {"OptionalGetElement"} == having("reshaping") & set(probes)
    combining = {n for n, each in probes.items() if any(p.op.position("updates") for p in each)}
    assert combining == having("scattering")


def test_elementwise_operators_keep_to_their_place(probes):
    def is_local(probe):
        found = reached(probe)
        return found.shape == probe.inputs[0].shape and found.sum() == found.flat[0] == 1

    first = {name: [elementwise(name) or each[0]] for name, each in probes.items()
             if name in having("elementwise") & set(operator_names(""))}  # fmt: skip
    floats = of_floats(probes | first)
    local = always(floats, is_local) - having("movement", "scattering", "quantisation", "control")
    per_channel = {"ImageScaler", "Imputer", "Scaler"}
    assert local - per_channel == having("elementwise") & set(floats)


def test_a_reduction_ignores_the_order_and_an_accumulation_what_follows(probes):
    def reduces(probe):
        if "axes" not in (
            *probe.op.signature.attributes,
            *(p.name for p in probe.op.signature.inputs),
        ):
            return False
        inputs = probe.drawn(1)
        result, turned = probe.run(*inputs)[0], probe.run(np.flip(inputs[0]), *inputs[1:])[0]
        is_smaller = result.size < inputs[0].size
        return is_smaller and np.allclose(np.flip(result), turned) and not copies(probe)

    def accumulates(probe):
        count = probe.inputs[0].size
        ends = [reached(probe, place).tolist() for place in (0, count - 1)]
        return count > 2 and ends == [[True] * count, [False] * (count - 1) + [True]]

    probes = of_floats(probes)
    assert ever(probes, reduces) - having("filling", "sampling") == having("reduction")
    assert ever(probes, accumulates) == having("accumulation")


def test_pooling_and_sampling_keep_the_channels_apart(probes):
    def is_spatial(probe):
        found, given = reached(probe), probe.inputs[0]
        is_image = given.ndim == found.ndim > 2 and given.shape[1] == found.shape[1]
        return is_image and found.shape != given.shape and not found[:, 1:].any()

    floats = of_floats(probes)
    others = having("movement", "filling", "reduction", "contraction", "control", "search")
    assert ever(floats, is_spatial) - others == having("pooling", "sampling") & set(floats)
    windows = {n for n, each in probes.items() if "strides" in each[0].op.signature.attributes}
    assert having("windowed") & set(probes) <= windows <= having("windowed", "pooling")


def test_a_normalisation_undoes_a_scale_or_a_shift(probes):
    def undoes(probe):
        inputs = probe.drawn(1)
        before = probe.run(*inputs)[0]
        moved = (probe.run(x, *inputs[1:])[0] for x in (inputs[0] * 2, inputs[0] + 1))
        is_kept = any(np.allclose(before, after, 0.05, 0.05) for after in moved)
        return (
            is_kept
            and before.shape == inputs[0].shape
            and before.all()
            and reached(probe).sum() > 1
        )

    floats = of_floats(probes)
    partly = {"LRN", "ms.EmbedLayerNormalization"}
    partly |= {"ms.SkipLayerNormalization", "ms.SkipSimplifiedLayerNormalization"}
    found = ever(floats, undoes) - having("contraction", "search")
    assert found | partly == having("normalisation") & set(floats)


def pair(probe):
    """Every pair of some numbers, in the types of the probe's two inputs."""
    numbers = np.array(list(itertools.product([-3, 1, 2, 5], repeat=2))).T
    if probe.inputs[0].dtype == np.bool_:
        numbers = numbers > 1
    return [row.astype(given.dtype) for row, given in zip(numbers, probe.inputs, strict=True)]


def test_commutative_and_mirrored_operators(simple):
    two = {name: probe for name, probe in simple.items() if len(probe.inputs) == 2}
    results = {name: probe.run(*pair(probe))[0] for name, probe in two.items()}
    turned = {name: probe.run(*pair(probe)[::-1])[0] for name, probe in two.items()}
    assert {name for name in two if same(results[name], turned[name])} == having("commutative")
    mirrors = {
        one: other
        for one, other in itertools.permutations(set(two) - having("commutative"), 2)
        if same(results[one], turned[other])
    }
    assert mirrors == MIRROR
    tells = {n for n in two if results[n].dtype == np.bool_ != two[n].inputs[0].dtype}
    assert tells == having("comparison")


def test_sums_and_products(simple):
    def is_made_by(combine, undo):
        def holds(probe):
            numbers = np.float32([[-3, 2, 5], [7, -4, 0.5]])
            *rest, last = inputs = numbers[: len(probe.inputs)]
            first = rest[0] if rest else np.float32(combine.identity)
            is_commutative = probe.name in having("commutative")
            return same(probe.run(*inputs)[0], (combine if is_commutative else undo)(first, last))

        return holds

    assert those(simple, is_made_by(np.add, np.subtract)) - {"Neg"} == having("adding")
    assert those(simple, is_made_by(np.multiply, np.divide)) == having("multiplying")


def test_what_operators_need_of_an_integer(simple, probes):
    def on_integers(probe, change, dtype=np.int64):
        """Its first result for small integers as the data, after the change."""
        rng = np.random.default_rng(1)
        inputs = [
            x
            if x is None or probe.roles[i] not in (None, "size") or (probe.roles[i] and x.ndim)
            else np.asarray(change(rng.choice([-9, -5, -2, 3, 4, 7], x.shape))).astype(dtype)
            for i, x in enumerate(probe.inputs)
        ]
        return type(probe)(probe.node, probe.opsets, inputs).run()[0]

    def wraps(probe):
        plain, rng = on_integers(probe, np.array), np.random.default_rng(2)
        highs = (
            on_integers(probe, lambda x: x + 256 * rng.integers(-2, 3, x.shape)) for _ in range(9)
        )
        return plain.dtype.kind == "i" and all(same(plain % 256, high % 256) for high in highs)

    def orders(probe):
        plain, apart = on_integers(probe, np.array), on_integers(probe, lambda x: x**3 + 20)
        is_place = probe.name in having("search") and same(plain, apart)
        return is_place or same(plain**3 + 20, apart)

    def counts(probe):
        narrow, wide = (np.uint32, np.uint64) if probe.name == "BitShift" else (np.int32, np.int64)
        return np.array_equal(on_integers(probe, abs, narrow), on_integers(probe, abs, wide))

    for trait, behaviour in (("wraps", wraps), ("orders", orders), ("counts", counts)):
        said = {name: probes[name] for name in having(trait)}
        assert ever(said, behaviour) == having(trait)
    idle = having("cast") | {"Clip", "Shrink"}  # with these settings they change no integer
    takes = {
        n: p
        for n, p in simple.items()
        if DataType.INT64 in p.op.signature.inputs[0].allowed.elements
    }
    assert those(takes, wraps) - idle == having("wraps") & set(takes)
    assert those(takes, orders) - idle | {"Clip"} == having("orders") & set(takes)


def test_an_axis_past_the_last_is_a_new_one(probes):
    def takes_new_axis(probe):
        node, inputs, rank = type(probe.node)(), list(probe.inputs), probe.inputs[0].ndim
        node.CopyFrom(probe.node)
        if (index := probe.op.position("axes")) is not None:
            inputs[index] = np.int64([rank])
        elif "axis" in probe.op.signature.attributes:
            kept = [each for each in probe.node.attribute if each.name != "axis"]
            del node.attribute[:]
            node.attribute.extend([*kept, helper.make_attribute("axis", rank)])
        else:
            return False
        return type(probe)(node, probe.opsets, inputs).run()[0].ndim == rank + 1

    rearranging = {n: probes[n] for n in having("movement", "creation") & set(probes)}
    found = always(rearranging, takes_new_axis)
    assert found | {"ConcatFromSequence"} == having("adds_axes")  # no probe takes a sequence


def newest_inputs():
    newest = {key: signatures(*key)[-1] for key in TRAITS}
    return {key: {port.name: port for port in each.inputs} for key, each in newest.items()}


def test_which_sizes_may_be_floats():
    inputs = newest_inputs()
    sizes = [(key, inputs[key[:2]].get(key[2])) for key in with_role("size") if not key[0]]
    found = {key[1] for key, port in sizes if port and DataType.FLOAT in port.allowed.elements}
    assert found == having("sized_by_floats")


def test_scaled_inputs_have_a_scale_and_a_zero_point():
    def is_scaled(names):
        names = {name.lower().removesuffix("_quant") for name in names}
        return any({f"{name}_scale", f"{name}_zero_point"} <= names for name in names)

    found = {label(*key) for key, ports in newest_inputs().items() if is_scaled(ports)}
    assert found - having("quantisation") | {"ms.QLinearConcat"} == having("scaled_inputs")


def test_neutral_elements(simple):
    found = {}
    for name, probe in simple.items():
        if probe.op.signature.input_range == (2, 2) and name not in having("cast"):
            x = pair(probe)[0]
            for number in (0, 1) if x.dtype.kind in "fb" else ():
                if shows(lambda p, x=x, n=number: same(p.run(x, np.full_like(x, n))[0], x), probe):
                    found[name] = number
    assert found.pop("PRelu") == 1  # whose slope is a weight
    assert found == NEUTRAL


def test_broadcasting(simple, probes):
    def broadcasts(probe):
        shapes = [(2, 1), (3,), ()][: len(probe.inputs)]
        inputs = [np.ones(shape, x.dtype) for shape, x in zip(shapes, probe.inputs, strict=True)]
        return probe.run(*inputs)[0].shape == (2, 3)

    found = those(simple | {"Where": probes["Where"][0]}, broadcasts)
    assert found - {"PRelu"} == having("broadcasting") - {"StringConcat"}  # only its slope may


def once_and_twice(probe):
    [given] = probe.inputs
    x = np.array(EDGES).astype(given.dtype)
    [once] = probe.run(x)
    return x, once, probe.run(once)[0]


def test_operators_applied_twice(simple):
    plain = {name: p for name, p in simple.items() if not p.op.signature.attributes}
    results = {name: once_and_twice(p) for name, p in plain.items()
               if len(p.inputs) == 1 and p.run()[0].dtype == p.inputs[0].dtype}  # fmt: skip
    changing = {name: each for name, each in results.items() if not same(each[0], each[1])}
    assert {name for name, (_, a, b) in changing.items() if same(a, b)} == having("idempotent")
    undone = {name for name, (x, _, twice) in changing.items() if same(x, twice)}
    assert undone - {"Reciprocal"} == having("self_inverse")  # which rounds


def test_a_lone_input_passes(probes):
    def passes(probe):
        alone = helper.make_node(probe.node.op_type, probe.node.input[:1], probe.node.output)
        alone.domain = probe.node.domain
        alone.attribute.extend(probe.node.attribute)
        x = probe.inputs[0] - 2 * probe.inputs[0].max()
        is_list = probe.op.signature.inputs[0].option == "variadic" or probe.name == "Identity"
        return (
            is_list
            and probe.name not in having("control")
            and same(type(probe)(alone, probe.opsets, [x]).run()[0], x)
        )

    assert always(of_floats(probes), passes) == having("lone_input_passes")


def test_casts_keep_the_numbers(probes):
    def casts(probe):
        x, y = (inputs := probe.drawn(1))[0], probe.run(*inputs)[0]
        return x.dtype != y.dtype and x.shape == y.shape and np.allclose(x, y)

    assert ever(of_floats(probes), casts) == having("cast")


def on(probe, x):
    """The result for `x` as the first input, beside others that are 0.5."""
    return probe.run(x, *(np.full(x.shape, 0.5, each.dtype) for each in probe.inputs[1:]))[0]


@pytest.fixture(scope="module")
def real(simple):
    return {n: p for n, p in simple.items() if p.floats and n not in ("BitCast", "IsInf", "IsNaN")}


def test_stepwise_operators_jump(real, probes):
    def jumps(probe):
        x = np.float32([0, 0.4, 0.5, 1])
        near = [on(probe, x + np.float32(step)).astype(float) for step in (-1e-6, 0, 1e-6)]
        is_pole = np.abs(near).max(axis=0) > 10
        return ((np.ptp(near, axis=0) > 0.1) & ~is_pole).any()

    def picks(probe):
        x = probe.drawn(1)[0]
        close = [(1 + (x - 0.5) * np.float32(step)).astype(x.dtype) for step in (-1e-5, 1e-5)]
        return not agree(*([r.round(2) for r in probe.run(_0=each)] for each in close))

    assert those(real, jumps) == having("stepwise") & set(real)
    assert ever({n: probes[n] for n in having("search") & set(probes)}, picks) >= {
        "ArgMax",
        "Hardmax",
        "TopK",
    }
    assert having("search") - {"ms.Unique"} <= having("stepwise")


def test_periodic_operators(real):
    x = np.float32([0.1, 0.7, 1.2])

    def repeats(probe):
        here, there = (on(probe, x + np.float32(turn)).astype(float) for turn in (0, 2 * np.pi))
        return np.allclose(here, there, 1e-4) and len(set(here.round(2).tolist())) == 3

    assert those(real, repeats) == having("periodic")


def test_poles(real):
    def is_pole(probe, index, point):
        inputs = [np.full(3, 0.5, each.dtype) for each in probe.inputs]
        inputs[index] = np.float32([point - 1e-3, point, point + 1e-3])
        return len(set(np.isfinite(probe.run(*inputs)[0]).tolist())) > 1

    found = {
        ("", name, probe.op.signature.input_at(index).name): points
        for name, probe in real.items()
        for index in probe.floats
        if (points := tuple(point for point in (-1, 0, 1) if is_pole(probe, index, point)))
    }
    assert found == POLES


def test_logits_may_be_shifted_or_masked(probes):
    def takes_logits(probe):
        x, *rest = probe.drawn(1)
        plain, shifted = (probe.run(each, *rest)[0] for each in (x, x + 1))
        places = np.arange(x.size).reshape(x.shape) == 0
        low, lower = (probe.run(np.where(places, x - n, x), *rest)[0] for n in (1e2, 1e4))
        return np.allclose(plain, shifted, 1e-3) and np.allclose(low[~places], lower[~places], 1e-6)

    normalising = {n: probes[n] for n in having("normalisation") & set(probes)}
    assert always(normalising, takes_logits) == having("logits") & set(probes)


def test_squares_overflow_within_some_operators(probes):
    def overflows(probe):
        x, *rest = probe.drawn(1)
        large, huge = (probe.run(x * np.float32(n), *rest)[0].astype(float) for n in (1e12, 1e24))
        return np.isfinite(large).all() and not any(
            np.allclose(huge, large * gain, 1e-2, 1e-9 * gain) for gain in (1, 1e12, 1e-6)
        )

    kinds = having("normalisation", "pooling") - having("logits") | {"ReduceL1", "ReduceL2"}
    floats = {n: each for n, each in of_floats(probes).items() if n in kinds and "." not in n}
    found = ever(floats, overflows) - {"BatchNormalization"}  # only in training
    in_doubles = {"InstanceNormalization"}
    assert found | in_doubles == having("squaring") & set(floats)


def test_recurrent_operators_remember_the_first_step(probes):
    def remembers(probe):
        is_sequence = "hidden_size" in probe.op.signature.attributes
        return is_sequence and len(probe.inputs[0]) > 1 and reached(probe)[-1].any()

    standard = {name: each for name, each in probes.items() if "." not in name}
    assert ever(standard, remembers) == having("recurrent") & set(standard) > {"LSTM"}


def test_a_low_number_in_a_mask_hides_a_key():
    probe = of_case(case("Attention", *[(1, 1, 2, 4)] * 3, (2, 2), opset=23))
    assert probe.roles[3] == "mask"
    inputs = [*probe.drawn(1)[:3], np.float32([[0, -1e30]] * 2)]
    assert np.allclose(probe.run(*inputs)[0], inputs[2][:, :, :1])


def test_operators_that_keep_the_sign_of_zero(real):
    """Whether the sign shows differs between kernels, so each that gives 0 for 0 counts."""

    def keeps(probe):
        for other in (0.5, 0.0):
            rest = [np.float32([other] * 2)] * (len(probe.inputs) - 1)
            [y] = probe.run(np.float32([0.0, -0.0]), *rest)
            if y.dtype.kind == "f" and not y.any():
                return True
        return False

    assert those(real, keeps) | {"Scale"} == having("keeps_zero_sign")


def test_approximate_operators_have_irrational_results(real):
    """On squares of short binary fractions, arithmetic and roots are exact."""

    def is_inexact(probe):
        y = on(probe, np.float32([-4, -0.25, 0.25, 4])).astype(float)
        return (np.nan_to_num(y, posinf=0, neginf=0) * 256 % 1).any()

    fractions = {"HardSigmoid", "HardSwish", "LeakyRelu", "Softsign"}
    assert those(real, is_inexact) - fractions == having("approximate") & set(real)


def refuses_to_load(model):
    try:
        plain_session(model.SerializeToString())
    except REFUSALS as error:
        return "ShapeInferenceError" in str(error) or "TypeInferenceError" in str(error)
    return False


def test_what_onnxruntime_checks_when_it_loads(probes):
    def checks_shapes(probe):
        shapes = [(2, 3), (4, 5), (2, 3)] if probe.name != "Transpose" else [(2,)]
        inputs = [np.ones(shape, x.dtype) for shape, x in zip(shapes, probe.inputs, strict=False)]
        return refuses_to_load(probe.model(inputs))

    def checks_axes(probe):
        model = probe.model(probe.inputs)
        name, far = ("perm", [9, 8, 7]) if probe.name == "Transpose" else ("axis", 9)
        kept = [each for each in probe.node.attribute if each.name != name]
        del model.graph.node[0].attribute[:]
        model.graph.node[0].attribute.extend([*kept, helper.make_attribute(name, far)])
        return refuses_to_load(model)

    for trait, behaviour, count in (
        ("shapes_checked_on_load", checks_shapes, 22),
        ("axes_checked_on_load", checks_axes, 10),
    ):
        said = {name: probes[name] for name in having(trait)}
        assert ever(said, behaviour) == set(said) and len(said) >= count


def varied(array):
    """Some other contents of that type and shape."""
    if array.dtype.kind not in "fiu":
        return [~array] if array.dtype == np.bool_ else []
    steps = [array + 1, array * 2, array - 1, np.zeros_like(array), np.flip(array)]
    first = np.arange(array.size).reshape(array.shape) == 0
    return [np.asarray(each, array.dtype) for each in (*steps, array + first)]


def ports(probes, behaviour):
    """The inputs whose contents have that effect in some probe, and all that were tried."""
    found, tried = set(), set()
    for probe in (probe for each in probes.values() for probe in each):
        before = probe.run()
        for index in probe.roles:
            port = probe.node.domain, probe.node.op_type, probe.op.signature.input_at(index).name
            for array in varied(probe.inputs[index]) if port not in found else ():
                try:
                    after = probe.run(**{f"_{index}": array})
                except Exception:  # the contents do not suit the node
                    continue
                tried.add(port)
                if behaviour(before, after):
                    found.add(port)
    return found, tried


def with_role(*roles):
    return {port for port, role in ROLES.items() if role in roles}


@pytest.fixture(scope="module")
def standard(probes):
    """Less those that onnxruntime answers with a crash for a 0, and those of random results."""
    unsafe = having("random", "control") | {"Div", "Mod", "STFT"}
    return {n: each for n, each in probes.items() if "." not in n and n not in unsafe}


def test_only_sizes_decide_a_shape_unless_the_data_does(standard):
    def reshapes(before, after):
        return [each.shape for each in before] != [each.shape for each in after]

    found, tried = ports(standard, reshapes)
    by_data = {port for port in found if port[1] in having("search") | {"Compress", "ImageDecoder"}}
    found.add(("", "Col2Im", "block_shape"))  # whose product the input must match
    assert found - by_data == with_role("size") & tried - by_data and len(found) > 45


def test_what_is_read_only_for_its_type(standard):
    scope = {n: standard[n] for n in having("creation", "cast", "movement") & set(standard)}
    del scope["MelWeightMatrix"]  # a step of 1 Hz moves no bin
    found, tried = ports(scope, lambda before, after: not agree(before, after))
    assert tried - found == with_role("type_only") & tried and len(tried - found) >= 4


def test_an_index_picks_from_the_input_that_it_is_said_to(probes):
    def bound(probe, index):
        """The least number that is out of range."""
        for number in range(200):
            array = np.full_like(probe.inputs[index], number)
            if not shows(lambda p, array=array: p.run(**{f"_{index}": array}), probe):
                return number

    seen = 0
    for (domain, name, port), table in INDEXED.items():
        assert ROLES[domain, name, port] == "index"
        probe = probes[label(domain, name)][0]
        # GatherBlockQuantized gives zeros past the end.
        if (index := probe.op.position(port)) is not None and name != "GatherBlockQuantized":
            seen += 1
            assert bound(probe, index) in probe.inputs[probe.op.position(table)].shape, name
    assert seen >= 7


def test_the_generator_stops_at_an_operator_without_a_kind(tmp_path):
    schemas = ROOT / "schemas"
    text = (schemas / "operator-traits.toml").read_text(encoding="utf-8")
    assert "CumSum" in tomllib.loads(text)["kinds"]["accumulation"]
    damaged = text.replace("CumProd CumSum Log", "CumProd Relu Nothing Log").replace(
        "Conv.W", "Conv.V"
    )
    (tmp_path / "operator-traits.toml").write_text(damaged, encoding="utf-8")
    with pytest.raises(SystemExit) as raised:
        operator_traits.render(tmp_path, read_catalog(schemas))
    for fault in ("CumSum is not classified", "Relu is listed twice", "Nothing is no operator"):
        assert fault in str(raised.value)
    assert "Conv.V is no input" in str(raised.value)

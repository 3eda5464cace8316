"""Reading a node in its opset, and the ways into its nested graphs."""

import pytest

from onnxtyped._semantics.control import links
from onnxtyped._semantics.op import Malformed, Op, Undecided
from tests.support import parse


def op(text, opset=21, arguments=None):
    node = parse(f"g () => () {{ {text} }}").proto.graph.node[0]
    return Op.of(node, {"": opset}, arguments)


def test_defaults_are_those_of_the_opset():
    assert [op("y = Softmax(x)", opset).get_int("axis") for opset in (12, 13)] == [1, -1]


def test_axes_are_read_alike_as_attribute_and_input():
    class Known(Op):
        def ints(self, index):
            return (index, 7)

    late = op("y = Squeeze(x, axes)")
    assert op("y = Squeeze<axes = [1, 7]>(x)", 11).listed("axes") == (1, 7)
    assert Known(late.node, late.signature).listed("axes") == (1, 7)
    assert op("y = Squeeze(x)").listed("axes") is None
    with pytest.raises(Undecided):
        late.listed("axes")


def test_a_reference_is_followed_into_the_call():
    text, given = "y = Flatten<axis: int = @at>(x)", op("y = F<at = 3>(x)").attributes
    assert op(text, arguments=given).get_int("axis") == 3
    assert op(text, arguments={}).get_int("axis") == 1
    with pytest.raises(Undecided, match="'axis' is an attribute of the function"):
        op(text).get_int("axis")


@pytest.mark.parametrize("text", ["y = Concat(x)", "y = Concat<axis = 1.5>(x)"])
def test_a_missing_or_mistyped_attribute_is_malformed(text):
    assert not op(text).fits()
    with pytest.raises(Malformed, match="the attribute 'axis' is"):
        op(text).get_int("axis")


def test_what_fits_a_signature():
    assert op("y = Clip(x, , high)").fits()
    for text in (
        "y = Add(x)",
        "y = Neg(x, x)",
        "y = Where(c, , x)",
        "y = Neg<a = 1>(x)",
        "y = F(x)",
    ):
        assert not op(text).fits(), text


@pytest.mark.parametrize(
    ("text", "opset", "wanted"),
    [
        ("a, b = If(c)", 21, "result - - 0 0, result - - 1 1"),
        (
            "a, b = Loop(n, , v)",
            21,
            "count 0 0 - -, condition 1 1 0 -, carried 2 2 1 0, stacked - - 2 1",
        ),
        (
            "a, b = Scan<num_scan_inputs = 1>(v, x)",
            21,
            "carried 0 0 0 0, sliced 1 1 - -, stacked - - 1 1",
        ),
        ("a = Scan<num_scan_inputs = 1>(n, v, x)", 8, "carried 1 0 0 0, sliced 2 1 - -"),
        ("a = SequenceMap(s, t)", 21, "sliced 0 0 - -, sliced 1 1 - -, stacked - - 0 0"),
    ],
)
def test_links(text, opset, wanted):
    found = ", ".join(" ".join(map(str, link)) for link in links(op(text, opset)))
    assert found.replace("None", "-") == wanted


def test_a_node_that_does_not_say_has_no_links():
    for text in ("a = Scan(x)", "a = Scan<num_scan_inputs = 2>(x)", "a = Neg(x)"):
        assert links(op(text)) is None

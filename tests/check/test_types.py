"""Types and shapes: what a message says, and which findings are one problem."""

import pytest

import onnxtyped as ot
from onnxtyped import build
from onnxtyped._check.check import errors_in_built
from onnxtyped.ops import v21
from tests.check.damage import (
    ANY,
    DAMAGE,
    LOOP,
    branch,
    graph,
    ints,
    ours,
    parse,
    runtime_rejects,
    trained,
)
from tests.support import PAIR, python, unchecked


def said(model):
    return [str(problem) for problem in ot.check(ours(model))]


def severities(model):
    return [problem.severity for problem in ot.check(ours(model))]


def test_a_message_gives_the_types_and_where_they_came_from():
    assert said(graph("[up] a=Relu(x) [sum] b=Add(a,wide) y=Relu(b)")) == [
        "error: graph.node[1] (Add 'sum'): A and B must have one type, but are FLOAT and DOUBLE "
        "('a' is FLOAT[2, 3] through Relu 'up' from the input 'x', "
        "the initializer 'wide' is DOUBLE[3]); insert a Cast"
    ]


def test_independent_faults_are_each_reported():
    model = graph("a=Elu<alfa=1.0>(x) b=Add(x,four) d=Not(b) e=Softmax<axis=5>(x) y=Add(a,e)")
    assert [p.where[:13] for p in ot.check(ours(model))] == [f"graph.node[{i}]" for i in range(4)]


def test_a_broken_node_or_weight_causes_nothing_behind_it():
    assert severities(graph("a=Transpose<prem=[0,1]>(x) y=Add(a,x)")) == ["error"]
    model = graph("a=Add(x,w) y=Add(a,w)")
    model.graph.initializer[0].dims[0] = 7
    assert severities(model) == ["error"]


def test_one_wrong_type_along_residual_connections_is_one_error():
    blocks = " ".join(f"m{i}=Mul(h{i},w) h{i + 1}=Add(h{i},m{i})" for i in range(6))
    (text,) = said(graph(f"h0=Cast<to=11>(x) {blocks} y=Cast<to=1>(h6)"))
    assert "from Cast" in text and "likewise at graph.node[3]" in text and "and 3 more" in text


def test_a_run_of_stale_declarations_is_one_warning_and_a_true_one_ends_it():
    nodes = "a=Neg(x) b=Neg(a) d=Neg(b) e=Neg(d) f=Neg(e) y=Neg(f)"
    first, second = said(
        graph(nodes, declared=["float[9] a", "float[9] d", "float[2,3] e", "float[8] f"])
    )
    assert first.startswith("warning: graph.node[0] (Neg): 'a' is") and "of 'd';" in first
    assert second.startswith("warning: graph.node[4] (Neg): 'f' is")


def test_a_false_element_type_behind_a_stale_shape_is_its_own_error():
    model = graph("a=Neg(x) b=Neg(a) y=Neg(b)", declared=["float[9] a", "double[2,3] b"])
    assert sorted(severities(model)) == ["error", "warning"]


def test_a_run_of_stale_declarations_goes_through_branches():
    model = graph(branch("t=Neg(x)"))
    model.graph.input[0].type.tensor_type.shape.dim[0].dim_value = 5
    assert all(text.startswith("warning") for text in said(model))
    assert len(said(model)) == 2  # one for each branch, and none more for the output


def test_an_error_that_stale_declarations_lead_to_names_where_they_begin():
    declared = ["float[2,3] a", "float[2,3] b"]
    (text,) = said(graph("a=Transpose(x) b=Neg(a) y=Add(b,x)", declared=declared))
    assert text.startswith("error: graph.node[2] (Add)")
    assert "it begins at graph.node[0] (Transpose): 'a' is declared as FLOAT[2, 3]" in text
    unrelated = graph("a=Neg(x) y=Add(a,four)", declared=["float[2,5] a"])
    assert severities(unrelated) == ["error", "warning"]


def test_a_fault_that_rests_on_a_declaration_is_a_warning():
    (text,) = said(graph("a=l.Custom(x) y=Add(a,x)", declared=["float[7] a"]))
    assert text.startswith("warning") and "if the declared types hold" in text


@pytest.mark.parametrize(
    "model",
    [
        graph("y=Neg(x)", declared=["double[2,3] x"]),
        graph("y=Neg(x)", declared=["double[2,3] y"]),
        graph("y=l.F(x)", functions=["F(a)=>(b)<double[2,3] t>{t=Neg(a) b=Neg(t)}"]),
        graph("y=Neg(x)", functions=["F(a)=>(b){k=Constant<value_int=1>() b=Not(k)}"]),
        graph("y=Neg(x)", functions=["F(a)=>(b){b=Neg(a)}", "G(a)=>(b){b=l.F(a,a)}"]),
    ],
)
def test_a_wrong_type_that_the_runtime_never_looks_at_is_a_warning(model):
    assert severities(model) == ["warning"]
    assert not runtime_rejects(model)


BAD_RESHAPE = f"{ints(4, 2)} t=Reshape(x,k)"
BAD_LOOP = LOOP % f"on=Identity(go) {ints(4, 2)} t=Reshape(x,k) r=Neg(a)"


def when(condition, nodes):
    before = f"m=Constant<value=bool {{{condition}}}>()"
    return graph(branch(nodes, "float[A,B] t", before=before).replace("If(c)", "If(m)"), ANY)


def looping(times):
    return graph(f"m=Constant<value_int={times}>() " + BAD_LOOP.replace("(n,c,", '(m,"",'))


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        (when(0, BAD_RESHAPE), []),
        (when(1, BAD_RESHAPE), ["error"]),
        (when(0, "t=Add(x,wide)"), ["error"]),
        (when(0, "t=Add(x,four)"), ["error"]),
        (when(0, "s=Shape(square) m2=Abs(s) z=ConstantOfShape(m2) t=Add(x,z)"), []),
        (graph(branch("u=Conv(image,kernel3) t=Neg(x)")), ["warning"]),
        (graph(BAD_LOOP), ["warning"]),
        (looping(0), []),
        (looping(2), ["error"]),
        (
            graph(branch(BAD_RESHAPE).replace("e=Neg(x)", f"{ints(5, 1)} e=Reshape(x,k)")),
            ["error", "error"],
        ),
    ],
)
def test_a_fault_in_a_nested_graph_is_an_error_if_the_model_then_cannot_run(model, expected):
    assert severities(model) == expected
    assert runtime_rejects(model) == ("error" in expected)


def test_a_function_that_fails_in_every_call_is_one_error():
    model = graph("a=l.F(x) b=l.F(x) y=l.F(x)", functions=["F(a)=>(b){b=Softmax<axis=3>(a)}"])
    assert severities(model) == ["error"]


@pytest.mark.parametrize(
    "model",
    [
        trained(),
        trained("t()=>(float[3] next,float[2,3] a){next=Neg(w)}"),
        graph("a=If(c)<then_branch=p()=>(y){y=Neg(x)},else_branch=q()=>(y){y=Abs(x)}> y=Neg(a)"),
        graph("y=Neg(x)", declared=["float[1] gone"]),
        graph("y=Neg(x)", opset='"":13,"ai.onnx":21'),
        graph("y=l.F(x)", functions=["F(a,unused)=>(b){b=Neg(a)}"]),
        graph("y=com.microsoft.BiasGelu(x,w)"),
        graph(
            "y=l.F(x,c)",
            functions=[
                "F<g:graph=d()=>(float[2,3] z){z=Neg(early)}>(a,flag)=>(b)"
                "{early=Neg(a) b=If<then_branch:graph=@g,else_branch:graph=@g>(flag)}"
            ],
        ),
    ],
)
def test_what_is_allowed_gives_no_problem(model):
    assert said(model) == []


def test_building_refuses_a_model_that_cannot_run():
    nodes = [v21.Not.make("x", outputs=["y"])]
    with pytest.raises(ot.errors.OnnxError, match="cannot be FLOAT"):
        build.model(build.graph(nodes, inputs={"x": PAIR}, outputs={"y": PAIR}), opset=21)


def test_building_lets_formalities_pass():
    sloppy = parse(
        "g(float[N] p,float[N] q)=>(float[M] y)<float[2] k={1,2}>"
        "{a=Concat<axis=0>(p,k) u=Unsqueeze<axes=[0]>(a) v=Unsqueeze<axes=[0]>(q) "
        "z=Concat<axis=0>(u,v) y=Neg(a)}",
        opset=11,
    )
    for model in (sloppy, DAMAGE["default with no value"].model, DAMAGE["padding bits"].model):
        assert severities(model) == ["error"]
        assert errors_in_built(ours(model)) == []


def test_a_long_chain_needs_no_recursion():
    nodes = [v21.Neg.make(f"v{i}" if i else "x", outputs=[f"v{i + 1}"]) for i in range(3000)]
    (problem,) = ot.check(unchecked([*nodes, v21.Not.make("v3000", outputs=["y"])]))
    assert "through Neg from the input 'x'" in problem.message


def test_the_command_checks_shapes_unless_told_not_to(tmp_path):
    path = tmp_path / "m.onnx"
    path.write_bytes(DAMAGE["no broadcast"].model.SerializeToString())
    full, quick = (
        python("-m", "onnxtyped", "check", path, *more) for more in ([], ["--no-shapes"])
    )
    assert (full.returncode, quick.returncode) == (1, 0)
    assert "3 against 4" in full.stdout and "no problems" in quick.stdout

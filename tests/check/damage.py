"""Small models with one kind of damage each, and what other tools make of them."""

from typing import NamedTuple

import numpy as np
import onnx
import onnxruntime
from onnx import AttributeProto, TensorProto, helper, parser

import onnxtyped as ot


class Damage(NamedTuple):
    severity: str
    words: str
    """What the message must say."""
    model: onnx.ModelProto


def parse(text, opset=21, ir=10):
    opsets = f'"":{opset},"l":1,"com.microsoft":1,"ai.onnx.ml":3' if type(opset) is int else opset
    return parser.parse_model(f"<ir_version:{ir},opset_import:[{opsets}]>{text}")


def ours(model):
    return ot.Model(ot.decode(ot.proto.ModelProto, model.SerializeToString()))


def checker_rejects(model, *, full):
    try:
        onnx.checker.check_model(model, full_check=full)
    except Exception:
        return True
    return False


def runtime_rejects(model):
    """Whether onnxruntime fails to load it, or to run it on ones and with every flag false."""
    options = onnxruntime.SessionOptions()
    options.log_severity_level, options.intra_op_num_threads = 4, 1
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    try:
        session = onnxruntime.InferenceSession(model.SerializeToString(), options)
        declared = {info.name: info.type.tensor_type.elem_type for info in model.graph.input}
        feed = {}
        for port in session.get_inputs():
            dtype = helper.tensor_dtype_to_np_dtype(declared[port.name])
            shape = [size if isinstance(size, int) else 2 for size in port.shape]
            feed[port.name] = np.full(shape, dtype != np.bool_, dtype)
        session.run(None, feed)
    except Exception:
        return True
    return False


INPUTS = "float[2,3] x, float[1,2,4,4] image, int64[2] ids, bool c, int64 n"
WEIGHTS = {
    "w": "float[3] w={1,2,3}",
    "four": "float[4] four={1,2,3,4}",
    "two": "float[2] two={1,2}",
    "wide": "double[3] wide={1,2,3}",
    "kernel": "float[1,2,1,1] kernel={1,2}",
    "kernel3": "float[1,3,1,1] kernel3={1,2,3}",
    "square": "float[2,2] square={1,2,3,4}",
}
NEG = "o()=>(float[2,3] e){e=Neg(x)}"
LOOP = "y=Loop(n,c,x)<body=b(int64 i,bool go,float[2,3] a)=>(bool on,float[2,3] r){%s}>"
FUNCTION = ' <domain:"l",opset_import:["":21,"l":1]> '


def graph(nodes, output="float[2,3] y", declared=(), functions=(), **header):
    """A model of these nodes, with `INPUTS` and the `WEIGHTS` that they name."""
    words = set(nodes.translate(str.maketrans("(),", "   ")).split())
    listed = ",".join([*(text for name, text in WEIGHTS.items() if name in words), *declared])
    text = f"g({INPUTS})=>({output})<{listed}>{{{nodes}}}"
    return parse(text + "".join(FUNCTION + function for function in functions), **header)


def ints(*values):
    return f"k=Constant<value=int64[{len(values)}]{{{','.join(map(str, values))}}}>()"


def branch(nodes, output="float[2,3] t", inputs="", before=""):
    return f"{before} y=If(c)<then_branch=b({inputs})=>({output}){{{nodes}}},else_branch={NEG}>"


def changed(change, nodes="[first] a=Add(x,w) [second] y=Elu<alpha=0.5>(a)", **options):
    model = graph(nodes, **options)
    change(model)
    return model


def put(path, value, **options):
    """The usual model with one field set, or cleared for None."""
    *steps, field = path.split(".")

    def change(message):
        for step in steps:
            message = message[int(step)] if step.isdigit() else getattr(message, step)
        message.ClearField(field)
        if isinstance(value, list):
            getattr(message, field).extend(value)
        elif value is not None:
            setattr(message, field, value)

    return changed(change, **options)


def calling(function, call="y=l.F(x)", change=lambda function: None):
    return changed(lambda m: change(m.functions[0]), call, functions=[function])


def with_weight(ir=10, **fields):
    return changed(lambda m: m.graph.initializer.add(name="extra", **fields), ir=ir)


def with_sparse(indices, dims=(4,), index_type=TensorProto.INT64):
    values = helper.make_tensor("s", TensorProto.FLOAT, [2], [1, 2])
    positions = helper.make_tensor("i", index_type, [len(indices)], indices)
    sparse = helper.make_sparse_tensor(values, positions, dims)
    return changed(lambda m: m.graph.sparse_initializer.append(sparse))


def with_input(declared):
    [info] = parse(f"g({declared} extra)=>(){{}}").graph.input
    return changed(lambda m: m.graph.input.append(info))


def sharded(configuration="pair", count=2, names=(), **fields):
    def change(model):
        model.configuration.add(name="pair", num_devices=count, device=names)
        node = model.graph.node[0].device_configurations.add(configuration_id=configuration)
        node.sharding_spec.add(**{"tensor_name": "x", "device": [0, 1], **fields})

    return changed(change, ir=11)


def trained(
    algorithm="a()=>(float[3] next){next=Neg(w)}",
    start="i()=>(float[3] a){a=RandomNormal<shape=[3]>()}",
    updates=(("w", "next"),),
    starts=(("w", "a"),),
):
    graphs = parser.parse_graph(algorithm), parser.parse_graph(start)
    stage = helper.make_training_info(graphs[0], updates, graphs[1], starts)
    return changed(lambda m: m.training_info.append(stage))


def error(words, model):
    return Damage("error", words, model)


def warning(words, model):
    return Damage("warning", words, model)


IMAGE = "float[N,C,H,W] y"
ANY = "float[A,B] y"
ELU = "F<k:float=0.5>(a)=>(b){b=Elu<alpha:float=@k>(a)}"
PLAIN = "F(a)=>(b){b=Neg(a)}"

TYPES = {
    "float plus double": error("FLOAT and DOUBLE", graph("a=Relu(x) b=Add(a,wide) y=Relu(b)")),
    "Not of floats": error("cannot be FLOAT", graph("a=Neg(x) y=Not(a)")),
    "Sqrt of integers": error("cannot be INT64", graph("a=Sqrt(ids) y=Neg(x)")),
    "float indices": error("cannot be FLOAT", graph("y=Gather(x,two)")),
    "float condition": error("cannot be FLOAT", graph("y=Where(x,x,x)")),
    "float shape": error("cannot be FLOAT", graph("y=Reshape(x,two)")),
    "Concat of two types": error("one type", graph("a=Concat<axis=0>(w,wide) y=Neg(x)")),
    "wrong Cast upstream": error("from 'a' of Cast", graph("a=Cast<to=11>(x) b=Neg(a) y=Add(b,x)")),
    "Cast to no type": error("99", graph("a=Cast<to=99>(x) b=Neg(a) y=Add(b,x)")),
    "type too new for the opset": error("INT64", graph("a=Relu(ids) y=Neg(x)", opset=13)),
    "sequence for a tensor": error("sequence", graph("a=SequenceConstruct(x) y=Relu(a)")),
    "tensor for a sequence": error("cannot be", graph("y=SequenceAt(x,n)")),
    "mixed sequence": error("one type", graph("a=SequenceConstruct(w,wide) y=Neg(x)")),
    "inserting another type": error(
        "DOUBLE", graph("a=SequenceConstruct(w) b=SequenceInsert(a,wide) y=Neg(x)")
    ),
    "output's element type": error("declared as FLOAT", graph("y=Cast<to=7>(x)")),
    "declared element type": error(
        "declared as DOUBLE", graph("a=Neg(x) y=Neg(a)", declared=["double[2,3] a"])
    ),
    "initializer against its input's type": error(
        "initializer is FLOAT", parse("g(double[1] w)=>(float[1] y)<float[1] w={1}>{y=Neg(w)}")
    ),
    "initializer against its input's shape": error(
        "initializer is FLOAT[1]", parse("g(float[4] w)=>(float[1] y)<float[1] w={1}>{y=Neg(w)}")
    ),
}

SHAPES = {
    "no broadcast": error("3 against 4", graph("a=Add(x,four) b=Relu(a) y=Add(b,x)")),
    "MatMul's inner size": error("the initializer 'square' is", graph("y=MatMul(x,square)", ANY)),
    "MatMul of a scalar": error("scalar", graph("s=Cast<to=1>(n) y=MatMul(x,s)")),
    "Gemm's inner size": error("FLOAT[2, 2]", graph("y=Gemm(x,square)", ANY)),
    "Gemm's bias": error("FLOAT[4]", graph("y=Gemm(square,x,four)")),
    "Gemm of rank 4": error("rank", graph("y=Gemm(image,x)")),
    "Conv's channels": error("channels", graph("y=Conv(image,kernel3)", IMAGE)),
    "Conv's rank": error("rank", graph("y=Conv(image,square)", IMAGE)),
    "Conv's bias": error("FLOAT[3]", graph("y=Conv(image,kernel,w)", IMAGE)),
    "Conv's groups": error("channels", graph("y=Conv<group=2>(image,kernel)", IMAGE)),
    "Conv's kernel_shape": error(
        "kernel", graph("y=Conv<kernel_shape=[3,3]>(image,kernel)", IMAGE)
    ),
    "ConvTranspose's channels": error("channels", graph("y=ConvTranspose(image,kernel)", IMAGE)),
    "BatchNormalization's scale": error(
        "FLOAT[3]", graph("y=BatchNormalization(image,w,two,two,two)", IMAGE)
    ),
    "LayerNormalization's scale": error("FLOAT[4]", graph("y=LayerNormalization(x,four)")),
    "PRelu's slope": error("FLOAT[4]", graph("y=PRelu(x,four)")),
    "Reshape's count": error("FLOAT[2, 3]", graph(f"{ints(4, 2)} y=Reshape(x,k)", ANY)),
    "Reshape with no quotient": error("FLOAT[2, 3]", graph(f"{ints(4, -1)} y=Reshape(x,k)", ANY)),
    "Reshape with two -1": error("-1", graph(f"{ints(-1, -1)} y=Reshape(x,k)", ANY)),
    "computed Reshape": error("FLOAT[2, 3]", graph("s=Shape(square) y=Reshape(x,s)", ANY)),
    "Concat's sizes": error("FLOAT[2, 2]", graph("y=Concat<axis=0>(x,square)", ANY)),
    "Concat's ranks": error("FLOAT[3]", graph("y=Concat<axis=0>(x,w)", ANY)),
    "Expand": error("broadcast", graph(f"{ints(2, 4)} y=Expand(x,k)", ANY)),
    "Split's sum": error("FLOAT[2, 3]", graph(f"{ints(1, 1)} y,z=Split<axis=1>(x,k)", ANY)),
    "Squeeze of a size 2": error("FLOAT[2, 3]", graph(f"{ints(0)} a=Squeeze(x,k) y=Neg(x)")),
    "Tile's repeats": error("INT64[1]", graph(f"{ints(2)} y=Tile(x,k)", ANY)),
    "Pad's pads": error("INT64[2]", graph(f"{ints(1, 1)} y=Pad(x,k)", ANY)),
    "Resize's scales": error("FLOAT[2]", graph('y=Resize(image,"",two)', IMAGE)),
    "Gather out of range": error("5", graph(f"{ints(5)} y=Gather(x,k)", ANY)),
    "TopK of too many": error("5", graph(f"{ints(5)} y,z=TopK(x,k)", ANY)),
    "Slice by 0": error("0", graph(f"{ints(0)} y=Slice(x,k,k,k,k)", ANY)),
    "DepthToSpace": error("channels", graph("y=DepthToSpace<blocksize=2>(image)", IMAGE)),
    "Einsum's sizes": error("FLOAT[2, 2]", graph('y=Einsum<equation="ij,jk->ik">(x,square)', ANY)),
    "Det of no square": error("FLOAT[2, 3]", graph("a=Det(x) y=Neg(x)")),
    "negative ConstantOfShape": error("-2", graph(f"{ints(-2, 3)} y=ConstantOfShape(k)", ANY)),
    "stale size": warning(
        "but is FLOAT[2, 3]", graph("a=Neg(x) y=Neg(a)", declared=["float[2,4] a"])
    ),
    "stale output rank": warning("but is FLOAT[2, 3]", graph("y=Neg(x)", "float[6] y")),
}

ATTRIBUTES = {
    "Softmax's axis": error("axis", graph("y=Softmax<axis=2>(x)")),
    "Concat's axis": error("axis", graph("y=Concat<axis=-3>(x,x)", ANY)),
    "Gather's axis": error("axis", graph("y=Gather<axis=2>(x,ids)", ANY)),
    "Flatten's axis": error("axis", graph("y=Flatten<axis=3>(x)", ANY)),
    "ReduceSum's axes": error("axis", graph(f"{ints(2)} y=ReduceSum(x,k)", ANY)),
    "Unsqueeze's axes twice": error("repeat", graph(f"{ints(0, 0)} y=Unsqueeze(x,k)", IMAGE)),
    "perm repeats": error("perm", graph("y=Transpose<perm=[0,0]>(x)", ANY)),
    "perm too long": error("perm", graph("y=Transpose<perm=[0,2,1]>(x)", ANY)),
    "stride of 0": error("strides", graph("y=Conv<strides=[0,0]>(image,kernel)", IMAGE)),
    "too few strides": error("strides", graph("y=Conv<strides=[1]>(image,kernel)", IMAGE)),
    "too few pads": error("pads", graph("y=MaxPool<kernel_shape=[2,2],pads=[1,1]>(image)", IMAGE)),
    "unknown auto_pad": error("auto_pad", graph('y=Conv<auto_pad="SAME">(image,kernel)', IMAGE)),
    "unknown choice": warning("one of none, tanh", graph('y=Gelu<approximate="fast">(x)')),
    "Einsum's equation": error("rank 3", graph('y=Einsum<equation="ijk->ij">(x)', ANY)),
    "Constant with no value": error("value", graph("k=Constant() y=Add(x,k)")),
    "Constant with two": error(
        "value", graph("k=Constant<value_float=1.0,value_int=1>() y=Neg(x)")
    ),
    "unknown attribute": error("did you mean 'perm'", graph("y=Transpose<prem=[0,1]>(x)")),
    "misspelt required attribute": error("did you mean 'axis'", graph("y=Concat<axes=0>(x)")),
    "attribute that is now an input": error("it is an input", graph("y=Squeeze<axes=[0]>(x)")),
    "attribute's type": error("must be FLOAT", graph("y=Elu<alpha=1>(x)")),
    "missing attribute": error("required attribute 'to'", graph("y=Cast(x)")),
    "attribute twice": error("given twice", graph("y=Elu<alpha=1.0,alpha=2.0>(x)")),
    "attribute with no name": error("no name", put("graph.node.1.attribute.0.name", "")),
    "attribute with no type": error("no type", put("graph.node.1.attribute.0.type", None)),
    "attribute with two values": error("FLOAT and INT", put("graph.node.1.attribute.0.i", 1)),
    "tensor attribute with no value": error(
        "no value", put("graph.node.0.attribute.0.t", None, nodes=f"{ints(1)} y=Neg(x)")
    ),
    "reference outside a function": warning("outside", graph("y=Elu<alpha:float=@k>(x)")),
}

NODES = {
    "unknown operator": error("did you mean 'Relu'", graph("a=Rleu(x) y=Add(a,x)")),
    "no operator": error("no op_type", put("graph.node.0.op_type", "")),
    "operator too new": error("from opset 20", graph("y=Gelu(x)", opset=19)),
    "deprecated operator": error("deprecated", graph("y=Upsample(x,two)", ANY)),
    "unknown classical operator": error("did you mean 'Scaler'", graph("y=ai.onnx.ml.Scalar(x)")),
    "unknown training operator": error(
        "unknown operator", graph("y=ai.onnx.training.Relu(x)", opset='"":21,"ai.onnx.training":1')
    ),
    "domain not imported": error("domain 'other'", graph("a=other.A(x) y=other.B(a)")),
    "domain spelt ai.onnx": error("'ai.onnx'", put("graph.node.0.domain", "ai.onnx")),
    "too few inputs": error("Add takes 2", graph("y=Add(x)")),
    "too many inputs": error("Neg takes 1", graph("y=Neg(x,x)")),
    "too many outputs": error("2 outputs", graph("y,z=Neg(x)")),
    "required input left out": error("empty name", graph('y=Add(x,"")')),
    "BatchNormalization's outputs": error(
        "1 or 3", graph("y,z=BatchNormalization(image,two,two,two,two)", IMAGE)
    ),
    "nothing in or out": error(
        "neither", changed(lambda m: m.graph.node.add(op_type="A", domain="l"))
    ),
    "two nodes of one name": warning("named 'first' too", put("graph.node.1.name", "first")),
    "runtime operator's inputs": error("takes 2", graph("y=com.microsoft.BiasGelu(x)")),
    "runtime operator's type": error("INT64", graph("a=com.microsoft.Gelu(ids) y=Neg(x)")),
    "runtime operator's shapes": error(
        "FLOAT[2, 2]", graph("y=com.microsoft.FusedMatMul(x,square)")
    ),
    "runtime operator's attribute type": error(
        "must be FLOAT", graph("y=com.microsoft.QuickGelu<alpha=1>(x)")
    ),
    "runtime operator's unknown attribute": warning(
        "did you mean 'alpha'", graph("y=com.microsoft.QuickGelu<alfa=1.0>(x)")
    ),
    "unknown runtime operator": warning("did you mean 'Gelu'", graph("y=com.microsoft.Gleu(x)")),
}

NAMES = {
    "undefined input": error("3 nodes read it", graph("a=Neg(q) b=Add(a,q) y=Add(b,q)")),
    "undefined output": error("output 'y' is not defined", graph("z=Neg(x)")),
    "written twice": error("defined twice", graph("a=Neg(x) a=Shape(x) y=Neg(a)")),
    "input written": error("defined twice", graph("x=Neg(x) y=Neg(x)")),
    "initializer written": error("defined twice", graph("w=Neg(x) y=Add(x, w)")),
    "input twice": error(
        "defined twice", changed(lambda m: m.graph.input.append(m.graph.input[0]))
    ),
    "initializer twice": error(
        "defined twice", changed(lambda m: m.graph.initializer.append(m.graph.initializer[0]))
    ),
    "out of order": error("edit.sort", graph("y=Neg(c2) c2=Neg(b) b=Neg(a) a=Neg(x)")),
    "cycle": error("cycle", graph("a=Add(x,b) b=Neg(a) y=Neg(b)")),
    "node reads itself": error("cycle", graph("y=Add(x,y)")),
    "input with no name": error("no name", put("graph.input.4.name", "")),
    "declared twice": warning("twice", graph("a=Neg(x) y=Neg(a)", declared=["float[2,3] a"] * 2)),
    "declared, not defined": warning("not defined", calling("F(a)=>(b)<float p>{b=Neg(a)}")),
    "annotation of nothing": warning(
        "'gone'", changed(lambda m: m.graph.quantization_annotation.add(tensor_name="gone"))
    ),
}

SUBGRAPHS = {
    "branch's outputs": error(
        "2 outputs", graph(branch("t=Neg(x) u=Neg(x)", "float[2,3] t,float[2,3] u"))
    ),
    "branch with an input": error("1 input", graph(branch("t=Neg(q)", inputs="float[2,3] q"))),
    "branches' types": error("in else_branch", graph(branch("t=Cast<to=7>(x)", "int64[2,3] t"))),
    "condition's type": error(
        "cannot be INT64", graph(branch("t=Neg(x)").replace("If(c)", "If(n)"))
    ),
    "condition's size": error(
        "one element", graph(branch("t=Neg(x)", before="m=Equal(x,x)").replace("If(c)", "If(m)"))
    ),
    "type in a branch": error("FLOAT and DOUBLE", graph(branch("t=Add(x,wide)"))),
    "broadcast in a branch": error("3 against 4", graph(branch("a=Relu(x) t=Add(a,four)"))),
    "axis in a branch": error("axis", graph(branch("t=Softmax<axis=4>(x)"))),
    "Reshape in a branch": warning("is reached", graph(branch(f"{ints(4, 2)} t=Reshape(x,k)"))),
    "undefined in a branch": error("'q' is not defined", graph(branch("t=Neg(q)"))),
    "branch reads a later value": error("edit.sort", graph(branch("t=Neg(a)") + " a=Neg(x)")),
    "branch reads its own node": error("cycle", graph(branch("t=Neg(y)"))),
    "branch hides a value": error("defined twice", graph(branch("t=Neg(x)", before="t=Abs(x)"))),
    "branch returns an outer value": error("Identity", graph(branch("", "float[2,3] x"))),
    "branch with no name": error(
        "no name", put("graph.node.0.attribute.0.g.name", "", nodes=branch("t=Neg(x)"))
    ),
    "Loop's inputs": error(
        "body has 1 input", graph("y=Loop(n,c,x)<body=b(float[2,3] a)=>(float[2,3] r){r=Neg(a)}>")
    ),
    "Loop's condition": error(
        "must be BOOL", graph(LOOP.replace("bool on", "int64 on") % "on=Identity(i) r=Neg(a)")
    ),
    "Loop's carried type": error(
        "leaves as",
        graph(LOOP.replace("float[2,3] r", "int64[2,3] r") % "on=Not(go) r=Cast<to=7>(a)"),
    ),
    "Loop's declared input": error(
        "declared as DOUBLE",
        graph(LOOP.replace("float[2,3] a", "double[2,3] a") % "on=Not(go) r=Neg(x)"),
    ),
    "Scan's lengths": error(
        "lengths",
        graph(
            "y=Scan(x,w)<num_scan_inputs=2,body=b(float[3] a,float s)=>(float[3] r){r=Add(a,s)}>"
        ),
    ),
    "Scan's count": error(
        "num_scan_inputs",
        graph("y=Scan(x)<num_scan_inputs=2,body=b(float[3] a)=>(float[3] r){r=Neg(a)}>"),
    ),
}

FUNCTIONS = {
    "call's inputs": error("takes 1", calling(PLAIN, "y=l.F(x,x)")),
    "call's outputs": error("gives 1", calling(PLAIN, "y,z=l.F(x)")),
    "call drops an output": error("gives 2", calling("F(a)=>(b,d){b=Neg(a) d=Neg(a)}")),
    "call leaves out an input": error("is required", calling("F(a,d)=>(b){b=Add(a,d)}")),
    "call's type": error("in the call at graph.node[0]", calling("F(a)=>(b){b=Not(a)}")),
    "call's shapes": error("3 against 4", calling("F(a,d)=>(b){b=Add(a,d)}", "y=l.F(x,four)")),
    "call's attribute type": error("reads it as FLOAT", calling(ELU, "y=l.F<k=1>(x)")),
    "call's unknown attribute": warning("no attribute 'j'", calling(ELU, "y=l.F<j=1.0>(x)")),
    "call lacks an attribute": error("to", calling("F<k>(a)=>(b){b=Cast<to:int=@k>(a)}")),
    "missing function": warning("no function 'G'", calling(PLAIN, "y=l.G(x)")),
    "missing overload": warning("overload 'o'", calling(PLAIN, "y=l.F:o(x)")),
    "recursion": error("cycle", calling("F(a)=>(b){b=l.F(a)}")),
    "function twice": error("defined twice", graph("y=l.F(x)", functions=[PLAIN, PLAIN])),
    "function's undefined output": error("'b' is not defined", calling("F(a)=>(b){d=Neg(a)}")),
    "function reads the graph": error("'x' is not defined", calling("F(a)=>(b){b=Neg(x)}")),
    "function returns its input": warning("is an input", calling("F(a)=>(a){b=Neg(a)}")),
    "function's input twice": error("listed twice", calling("F(a,a)=>(b){b=Neg(a)}", "y=l.F(x,x)")),
    "function's attribute twice": error("listed twice", calling(ELU.replace("<k:", "<k,k:"))),
    "reference to nothing": error("function lacks", calling(ELU.replace("@k", "@j"))),
    "reference with a value": warning(
        "a value too", calling(ELU, change=lambda f: setattr(f.node[0].attribute[0], "f", 1))
    ),
    "default's type": error("default is INT", calling(ELU.replace("float=0.5", "int=1"))),
    "default is a reference": error("cannot hold", calling(ELU.replace("=0.5", "=@k"))),
    "default with no value": error(
        "no value",
        calling(
            PLAIN, change=lambda f: f.attribute_proto.add(name="t", type=AttributeProto.TENSOR)
        ),
    ),
    "default graph's operator": error(
        "unknown operator", calling(PLAIN.replace("F", "F<g:graph=d()=>(float z){z=Rleu(a)}>"))
    ),
    "default graph reads too early": error(
        "'late' is not defined",
        calling(
            "F<g:graph=d()=>(float[2,3] z){z=Neg(late)}>(a,flag)=>(b)"
            "{b=If<then_branch:graph=@g,else_branch:graph=@g>(flag) late=Neg(a)}",
            "y=l.F(x,c)",
        ),
    ),
    "function's opset": error(
        "Softmax differs",
        calling(
            "F(a)=>(b){b=Softmax(a)}", change=lambda f: setattr(f.opset_import[0], "version", 11)
        ),
    ),
    "function with no import": error(
        "no opset", calling(PLAIN, change=lambda f: f.opset_import.pop(0))
    ),
    "calls too deep": error(
        "101 deep",
        graph(
            "y=l.F0(x)",
            functions=[
                *(f"F{i}(a)=>(b){{b=l.F{i + 1}(a)}}" for i in range(100)),
                "F100" + PLAIN[1:],
            ],
        ),
    ),
}

DATA = {
    "too few elements": error("needs 4", put("graph.initializer.0.dims", [4])),
    "too many elements": error("needs 2", put("graph.initializer.0.dims", [2])),
    "negative dimension": error("negative", put("graph.initializer.0.dims", [-3])),
    "data in the wrong field": error("belong in", put("graph.initializer.0.data_type", 7)),
    "data in two fields": error("both", put("graph.initializer.0.raw_data", bytes(12))),
    "tensor with no type": error("no element type", put("graph.initializer.0.data_type", None)),
    "tensor of unknown type": error("unknown element", put("graph.initializer.0.data_type", 99)),
    "tensor with no name": error(
        "no name", changed(lambda m: m.graph.initializer.add(data_type=1, dims=[0]))
    ),
    "short raw data": error("8 bytes", with_weight(data_type=1, dims=[2], raw_data=bytes(4))),
    "raw strings": error("string_data", with_weight(data_type=8, dims=[1], raw_data=b"a")),
    "string that is not UTF-8": warning("UTF-8", with_weight(data_type=8, string_data=[b"\xff"])),
    "element out of range": warning("range", with_weight(data_type=2, int32_data=[300])),
    "six bits out of range": error("range", with_weight(14, data_type=27, int32_data=[64])),
    "segment": warning(
        "segment",
        with_weight(data_type=1, dims=[4], float_data=[1], segment={"begin": 1, "end": 2}),
    ),
    "segment out of range": error(
        "segment",
        with_weight(data_type=1, dims=[1], float_data=[1], segment={"begin": 1, "end": 2}),
    ),
    "padding bits": error("padding", with_weight(14, data_type=27, dims=[1], raw_data=b"\xff")),
    "type too new for the IR": error("IR version 14", with_weight(data_type=27, raw_data=b"\1")),
    "external with no location": error("location", with_weight(data_type=1, data_location=1)),
    "sparse out of order": error("ascending", with_sparse([2, 1])),
    "sparse out of range": error("out of range", with_sparse([1, 4])),
    "sparse count": error("indices need", with_sparse([1])),
    "sparse index type": error("INT64", with_sparse([1, 2], index_type=TensorProto.INT32)),
}

MODELS = {
    "no IR version": error("no IR version", put("ir_version", None)),
    "negative IR version": error("-1", put("ir_version", -1)),
    "IR version too new": error("newer", put("ir_version", 99)),
    "IR 3's initializers": error("not a graph input", put("ir_version", 3)),
    "no imports": error("no opset", put("opset_import", None)),
    "opset out of range": error("out of range", put("opset_import.1.version", 1 << 40)),
    "opset too new": warning("newer than ONNX", put("opset_import.0.version", 99)),
    "imported twice": warning("keep one", graph("y=Neg(x)", opset='"":21,"":13')),
    "no graph": error("no graph", put("graph", None)),
    "graph with no name": error("no name", put("graph.name", None)),
    "graph with no outputs": warning("no outputs", put("graph.output", None)),
    "metadata key twice": error(
        "twice", put("metadata_props", [onnx.StringStringEntryProto(key="k")] * 2)
    ),
    "input with no type": error("no type", put("graph.input.0.type", None)),
    "input with no element type": error(
        "no element", put("graph.input.0.type.tensor_type.elem_type", 0)
    ),
    "input of unknown type": error(
        "unknown element", put("graph.input.0.type.tensor_type.elem_type", 99)
    ),
    "output with no shape": error("no shape", put("graph.output.0.type.tensor_type.shape", None)),
    "negative size": warning("negative", with_input("float[-2]")),
    "map with float keys": warning("keys", with_input("map(float,float)")),
    "opaque with no name": error(
        "opaque",
        changed(lambda m: m.graph.input.add(name="o", type={"opaque_type": {"domain": "d"}})),
    ),
    "sequence of nothing": error(
        "item type", changed(lambda m: m.graph.input.add(name="s", type={"sequence_type": {}}))
    ),
}

DEVICES_AND_TRAINING = {
    "unknown configuration": warning("did you mean 'pair'", sharded("pairs")),
    "no devices": warning("num_devices", sharded(count=0)),
    "device names": warning("names 1 device", sharded(names=["a"])),
    "sharding a stranger": warning("no input or output", sharded(tensor_name="y")),
    "device out of range": warning("device 2", sharded(device=[2])),
    "sharded axis": warning("rank is 2", sharded(sharded_dim=[{"axis": 2}])),
    "sharded axis twice": warning("twice", sharded(sharded_dim=[{"axis": 1}, {"axis": -1}])),
    "no shards": warning("num_shards", sharded(sharded_dim=[{"axis": 0, "simple_sharding": [{}]}])),
    "update of no initializer": warning("key 'x'", trained(updates=[("x", "next")])),
    "update from no output": warning("value 'a'", trained(updates=[("w", "a")])),
    "update of another shape": warning("FLOAT[2, 3]", trained(updates=[("w", "y")])),
    "updated twice": warning("bound twice", trained(updates=[("w", "next")] * 2)),
    "start from no output": warning("value 'next'", trained(starts=[("w", "next")])),
    "initialization with an input": warning(
        "no inputs", trained(start="i(float[3] q)=>(float[3] a){a=Neg(q)}")
    ),
    "initialization reads a result": warning("'y'", trained(start="i()=>(float[3] a){a=Neg(y)}")),
    "algorithm rewrites a value": warning(
        "twice", trained("t()=>(float[3] next){a=Neg(w) next=Neg(a)}")
    ),
    "algorithm repeats an input": warning(
        "twice", trained("t(float[3] x)=>(float[3] next){next=Neg(x)}")
    ),
    "algorithm's operator": warning(
        "unknown operator", trained("t()=>(float[3] next){next=Ngg(w)}")
    ),
}

DAMAGE = {
    **TYPES,
    **SHAPES,
    **ATTRIBUTES,
    **NODES,
    **NAMES,
    **SUBGRAPHS,
    **FUNCTIONS,
    **DATA,
    **MODELS,
    **DEVICES_AND_TRAINING,
}

import json
import re

import numpy as np

import onnxtyped as ot
from onnxtyped.ops import v21
from tests.support import PAIR, floats, unchecked

NAMES = [
    "</script><script>document.title='run'</script>",
    "<!--<script>",
    '"\'><img src=x onerror="document.title=1">',
    r"\N \G \l $data ${title}",
    "<<table><tr><td>&amp;</td></tr></table>>",
    "重み" * 5,
]
UNPRINTABLE = "\x00\x1b[2J\r\n\u2028\u202e\udcff"


def hostile():
    """Each name is that of a node, a module, a value, a weight, a dimension and an operator."""
    nodes, last = [], "x"
    every = [*NAMES, UNPRINTABLE, "long" * 50_000]
    for name in every:
        for step in range(6):
            label = f"{name}/{step}" if step else name
            nodes.append(v21.Add.make(last, f"w{name}", outputs=[f"v{label}"], name=label))
            last = f"v{label}"
        attribute = ot.proto.AttributeProto(name=name, s=b"</script>", type=ot.AttributeType.STRING)
        other = ot.proto.NodeProto(op_type=name, domain=name, output=[name], attribute=[attribute])
        nodes.append(other)
    inputs = {"x": ot.TensorType(ot.DataType.FLOAT, (*every[:3], 2))}
    model = unchecked(nodes, inputs, {last: PAIR}, {f"w{name}": floats(1, 2) for name in every})
    model.proto.graph.name = NAMES[0]
    model.doc_string = model.metadata[NAMES[2]] = "".join(every)
    return model


def stacked(count=6, named=True, width=8):
    """`count` layers of MatMul, Add, Relu and a residual Add."""
    nodes, weights, last = [], {}, "x"
    numbers = np.random.default_rng(0)
    for n in range(count):
        stem = f"/encoder/layer.{n}/" if named else f"v{n}"
        weights[f"w{n}"] = numbers.normal(size=(width, width)).astype(np.float32)
        weights[f"b{n}"] = numbers.normal(size=width).astype(np.float32)
        steps = [(v21.MatMul, last, f"w{n}"), (v21.Add, f"{stem}0", f"b{n}")]
        steps += [(v21.Relu, f"{stem}1"), (v21.Add, f"{stem}2", last)]
        for at, (operator, *inputs) in enumerate(steps):
            name = f"{stem}step{at}" if named else None
            nodes.append(operator.make(*inputs, outputs=[f"{stem}{at}"], name=name))
        last = f"{stem}3"
    nodes.append(v21.Softmax.make(last, outputs=["y"], name="head" if named else None))
    rows = ot.TensorType(ot.DataType.FLOAT, ("batch", width))
    return unchecked(nodes, {"x": rows}, {"y": rows}, weights)


def tangled(seed, count):
    """A graph with no names and no pattern."""
    numbers = np.random.default_rng(seed)
    kinds = [v21.Add, v21.Mul, v21.Sub, v21.Div, v21.Max, v21.Min]
    names, nodes = ["x"], []
    for n in range(count):
        inputs = (names[-min(int(numbers.geometric(p)), len(names))] for p in (0.7, 0.05))
        nodes.append(kinds[numbers.integers(6)].make(*inputs, outputs=[f"v{n}"]))
        names.append(f"v{n}")
    return unchecked(nodes, outputs={names[-1]: PAIR})


class Written:
    """A page, with its data."""

    def __init__(self, model, folder, against=None):
        self.path = folder / "page.html"
        ot.write_page(model, self.path, against=against)
        self.text = self.path.read_text("utf-8")
        data = json.loads(re.search(r'"application/json">(.*?)</script>', self.text, re.S)[1])
        self.screens, self.nodes, self.values = data["screens"], data["nodes"], data["values"]
        self.layouts = data["layouts"]

    def boxes(self, screen=0):
        return {box["title"]: box for box in self.screens[screen].get("boxes", ())}

    def value(self, name):
        return next(value for value in self.values if value.get("name") == name)

    def reached(self):
        """The nodes that clicks lead to: those with a box, and the constants, read or removed."""
        found, seen = set(), [0, *map(int, re.findall(r'href="#(\d+)"', self.text))]
        for screen in seen:
            for box in self.screens[screen].get("boxes", ()):
                found |= {box["node"]} if "node" in box else set()
                seen += [box["opens"]] if box.get("opens", 0) not in seen else []
        read = {value for n in found for value, _ in self.nodes[n].get("inputs", ())}
        listed = set(map(int, re.findall(r'removed <a href="#n(\d+)"', self.text)))
        constants = ((n, node) for n, node in enumerate(self.nodes) if "screen" not in node)
        return found | {n for n, node in constants if n in listed or node["outputs"][0] in read}

    def assert_whole_and_readable(self, model=None):
        assert self.reached() == set(range(len(self.nodes)))
        assert max(len(screen.get("boxes", ())) for screen in self.screens) <= 40
        if model:
            assert len(self.nodes) == len(ot.tables.nodes(model, functions=True, infer=False))

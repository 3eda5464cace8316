"""Seeded graphs with a fixed batch, which move its rows about, and of which some mix them."""

import math

import numpy as np
import onnx
from onnx import helper, numpy_helper

import onnxtyped as ot


class Maker:
    """`x` is `(name, shape)`. Sizes are small, so that they are easily taken for the batch."""

    def __init__(self, seed, rows):
        self.random, self.nodes, self.weights = np.random.default_rng(seed), [], []
        shape = (rows, *(self.pick([1, 2, 2, 3, 4]) for _ in range(self.pick([1, 2, 3]))))
        self.values = [("x", shape)]

    def pick(self, items):
        return items[self.random.integers(len(items))]

    def stored(self, array):
        name = f"w{len(self.weights)}"
        self.weights.append(numpy_helper.from_array(np.asarray(array), name))
        return name

    def ints(self, items):
        return self.stored(np.array(items, np.int64))

    def floats(self, shape, alike=0.7):
        """Most are the same along some axes, as folded constants are."""
        some = [1 if self.random.random() < alike else size for size in shape]
        return self.stored(np.broadcast_to(self.random.normal(size=some), shape).astype("f"))

    def node(self, op_type, *inputs, **attributes):
        name = f"v{len(self.nodes)}"
        self.nodes.append(helper.make_node(op_type, inputs, [name], **attributes))
        return name

    def reshape(self, x, shape, _):
        left, new = math.prod(shape), []
        for _ in range(self.pick([0, 1, 2, 2, 3])):
            new.append(self.pick([size for size in range(1, 7) if left % size == 0]))
            left //= new[-1]
        new = [*shape[:1], math.prod(shape[1:])] if shape and self.pick([0, 0, 1]) else [*new, left]
        asked = list(new)
        if self.pick([0, 1]):
            asked[self.random.integers(len(new))] = -1
        return self.node("Reshape", x, self.ints(asked)), tuple(new)

    def like(self, x, shape, _):
        name, new = self.pick([v for v in self.values if math.prod(v[1]) == math.prod(shape)])
        y = self.node("Reshape", x, self.node("Shape", name))
        return self.node(self.pick(["Add", "Mul"]), y, name), new

    def transpose(self, x, shape, _):
        order = self.random.permutation(len(shape)).tolist()
        return self.node("Transpose", x, perm=order), tuple(shape[axis] for axis in order)

    def squeeze(self, x, shape, axis):
        if shape[axis] == 1 and self.pick([0, 1]):
            return self.node("Squeeze", x, self.ints([axis])), shape[:axis] + shape[axis + 1 :]
        return self.node("Squeeze", x), tuple(size for size in shape if size != 1)

    def unsqueeze(self, x, shape, axis):
        return self.node("Unsqueeze", x, self.ints([axis])), (*shape[:axis], 1, *shape[axis:])

    def flatten(self, x, shape, axis):
        return self.node("Flatten", x, axis=axis), (
            math.prod(shape[:axis]),
            math.prod(shape[axis:]),
        )

    def add(self, x, shape, axis):
        return self.node("Add", x, self.floats(shape[axis:])), shape

    def count(self, x, shape, axis):
        size = self.node("Gather", self.node("Shape", x), self.ints(axis))
        return self.node("Div", x, self.node("Cast", size, to=1)), shape

    def along(self, x, shape, axis):
        if self.pick([0, 1]):
            return self.node("CumSum", x, self.ints(axis)), shape
        return self.node("Softmax", x, axis=axis), shape

    def reduce(self, x, shape, axis):
        kept = (1,) * self.pick([0, 1])
        y = self.node("ReduceSum", x, self.ints([axis]), keepdims=len(kept))
        return y, shape[:axis] + kept + shape[axis + 1 :]

    def matmul(self, x, shape, _):
        if len(shape) > 1 and self.pick([0, 1]):
            order = [*range(len(shape) - 2), len(shape) - 1, len(shape) - 2]
            y = self.node("MatMul", x, self.node("Transpose", x, perm=order))
            return y, (*shape[:-1], shape[-2])
        return self.node("MatMul", x, self.floats((shape[-1], 2), 0)), (*shape[:-1], 2)

    def concat(self, x, shape, axis):
        other = self.pick([x, self.floats(shape), self.node("Neg", x)])
        return self.node("Concat", other, x, axis=axis), sized(shape, axis, 2 * shape[axis])

    def slice(self, x, shape, axis):
        end = self.pick([shape[axis], 1])
        y = self.node("Slice", x, self.ints([0]), self.ints([end]), self.ints([axis]))
        return y, sized(shape, axis, end)

    def gather(self, x, shape, axis):
        at = self.random.integers(-shape[axis], shape[axis], self.pick([(), (2,), (shape[axis],)]))
        y = self.node("Gather", x, self.ints(at), axis=axis)
        return y, shape[:axis] + at.shape + shape[axis + 1 :]

    def indexed(self, x, shape, axis):
        at = np.stack(np.indices(shape[: axis + 1]), -1)
        at = np.flip(at, self.random.integers(axis + 1)) if self.pick([0, 1]) else at
        if self.pick([0, 1]):
            return self.node("GatherND", x, self.ints(at)), shape
        data = self.pick([x, self.floats(shape)])
        return self.node("ScatterND", data, self.ints(at), self.node("Sin", x)), shape

    def repeat(self, x, shape, axis):
        new = sized(shape, axis, 2 * shape[axis])
        if shape[axis] == 1:
            return self.node("Expand", x, self.ints(new)), new
        if self.pick([0, 1]):
            return self.node("Tile", x, self.ints(sized((1,) * len(shape), axis, 2))), new
        pads = sized((0,) * 2 * len(shape), axis, shape[axis])
        return self.node("Pad", x, self.ints(pads)), new

    def model(self):
        steps = [self.reshape] * 4 + [self.like, self.transpose, self.add] * 2
        steps += [self.squeeze, self.unsqueeze, self.flatten, self.count, self.along, self.reduce]
        steps += [self.matmul, self.concat, self.slice, self.gather, self.indexed, self.repeat]
        for _ in range(self.pick([2, 3, 5, 8])):
            x, shape = self.values[-1]
            step = self.pick(steps) if shape else self.reshape
            self.values.append(step(x, shape, int(self.random.integers(len(shape) or 1))))
        infos = [helper.make_tensor_value_info(x, 1, shape) for x, shape in self.values]
        graph = helper.make_graph(self.nodes, "g", infos[:1], infos[-1:], self.weights)
        graph.value_info.extend(infos[1:-1])
        opsets = [onnx.OperatorSetIdProto(version=17)]
        return ot.from_onnx(helper.make_model(graph, opset_imports=opsets, ir_version=8))


def sized(shape, axis, size):
    return (*shape[:axis], size, *shape[axis + 1 :])

"""Which numbers the elements of each value can be.

A range has bounds, says how near to 0 the elements come, and whether 0, NaN or an infinity can
occur. Finding ranges reads every weight, one at a time. So only passes that change number types do
it, and `infer_shapes`, `check` and `simplify` do not.

An input can hold anything that its type can. Bounds come from weights, from sizes, and from
operators such as Softmax, Clip and the normalisations, written out or not. They leave room for
rounding and for the errors of onnxruntime's CPU kernels, in a Softmax over up to 2**24 elements.
They are never too narrow, but grow with each layer until a normalisation resets them.
"""

"""The edits behind `onnxtyped.edit`. Each validates first, or can undo what it did."""

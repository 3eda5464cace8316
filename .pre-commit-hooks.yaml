- id: onnxtyped-check
  name: onnxtyped check
  description: Lists every problem in the ONNX models of a commit
  entry: onnxtyped check
  language: python
  files: \.onnx$

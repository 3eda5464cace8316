"""`python -m onnxtyped`."""

from onnxtyped._cli import main

if __name__ == "__main__":
    main()

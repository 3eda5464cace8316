name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          # The last one is python3.
          python-version: |
            3.14
            3.11
      - uses: actions/cache@v4
        with:
          path: ~/.cache/onnxtyped
          key: test-data-${{ hashFiles('tools/downloads.py') }}
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq graphviz
      - run: .ci/run

name: tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.12", "3.13", "3.14", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0  # A test runs the programs of the last release.
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - name: Install the system packages, lint, test, and try the wheel
        if: runner.os == 'Linux'
        run: PYTHON=python .ci/run
      - name: Install make
        if: runner.os == 'Windows'
        run: choco install make --no-progress
      - name: Test
        if: runner.os != 'Linux'
        run: make test PYTHON=python

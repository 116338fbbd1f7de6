name: Tests
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      # The baselines of python-csv and pandas are this interpreter's.
      - uses: actions/setup-python@v5
        with:
          python-version: 3.11.7
      - run: .ci/run

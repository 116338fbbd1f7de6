name: Fuzz nightly
on:
  schedule:
    - cron: 17 2 * * *
  workflow_dispatch:
permissions:
  actions: read # Each run starts from the corpus that the last one left as an artifact.
  contents: read
jobs:
  batch:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, undefined, memory]
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: batch
          fuzz-seconds: 3600
          sanitizer: ${{ matrix.sanitizer }}
          parallel-fuzzing: true
          github-token: ${{ secrets.GITHUB_TOKEN }}
  coverage:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: ci/coverage

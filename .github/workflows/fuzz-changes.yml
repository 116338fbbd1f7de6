name: Fuzz changes
on: pull_request
permissions:
  actions: read # The corpus and the build of main are other workflows' artifacts.
  contents: read
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true
jobs:
  fuzz:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, undefined]
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: ${{ matrix.sanitizer }}
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: code-change
          fuzz-seconds: 480
          sanitizer: ${{ matrix.sanitizer }}
          parallel-fuzzing: true
          github-token: ${{ secrets.GITHUB_TOKEN }}

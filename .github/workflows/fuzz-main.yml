# A crash that this build has too is not blamed on a pull request.
name: Upload the fuzzers of main
on:
  push:
    branches: [main]
  schedule:
    - cron: 17 1 1 * * # Artifacts expire.
  workflow_dispatch:
permissions:
  actions: read
  contents: read
jobs:
  build:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        sanitizer: [address, undefined] # Those of fuzz-changes.yml.
    steps:
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: ${{ matrix.sanitizer }}
          upload-build: true
          github-token: ${{ secrets.GITHUB_TOKEN }}

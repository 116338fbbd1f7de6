#!/bin/bash
# For ClusterFuzzLite and OSS-Fuzz, which run it in the checkout. CMake reads $CXX and $CXXFLAGS itself.
set -euo pipefail

tree=$WORK/csvtrip
rm -rf "$tree" # It may have been built for another sanitizer.
cmake -S . -B "$tree" -DCMAKE_UNITY_BUILD=ON -DCSVTRIP_CLI=OFF -DCSVTRIP_FUZZ_ENGINE="$LIB_FUZZING_ENGINE"
cmake --build "$tree" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"

for dictionary in "$tree"/*.dict; do
  target=$(basename "$dictionary" .dict)
  cp "$tree/$target" "$dictionary" "$OUT"
  printf '[libfuzzer]\nmax_len = 4096\n' >"$OUT/$target.options"
  rm -f "$OUT/${target}_seed_corpus.zip"
  zip --quiet --junk-paths --recurse-paths "$OUT/${target}_seed_corpus.zip" "corpus/$target" "$tree/seeds/$target"
done

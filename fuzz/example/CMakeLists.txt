# A project of its own, built with Clang against an installed csvtrip. See docs/fuzzing.md.
cmake_minimum_required(VERSION 3.22)
project(fuzz_tiny_csv LANGUAGES CXX)
find_package(csvtrip REQUIRED)

add_executable(fuzz_tiny_csv fuzz_tiny_csv.cpp)
target_link_libraries(fuzz_tiny_csv PRIVATE csvtrip::cases)
target_compile_options(fuzz_tiny_csv PRIVATE -fsanitize=fuzzer,address)
target_link_options(fuzz_tiny_csv PRIVATE -fsanitize=fuzzer,address)

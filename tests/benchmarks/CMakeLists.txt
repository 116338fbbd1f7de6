# Only ci/benchmark builds this. fuzz/ has empty_target, which needs the fuzzers' flags.
add_executable(codec_speed EXCLUDE_FROM_ALL codec_speed.cpp)
target_link_libraries(codec_speed PRIVATE csvtrip::os csv)

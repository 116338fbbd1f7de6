add_test(NAME oss-fuzz/build-and-start COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${CMAKE_CURRENT_BINARY_DIR}/sandbox)
set_tests_properties(oss-fuzz/build-and-start PROPERTIES LABELS clang RUN_SERIAL ON) # It builds on every core.

csvtrip_test(recovery
  SOURCES command_test.cpp doubts_test.cpp inverse_test.cpp
  LINKS csvtrip::recovery)

add_executable(recovery_jars_test jars_test.cpp)
target_link_libraries(recovery_jars_test PRIVATE csvtrip::recovery GTest::gmock GTest::gtest_main rapidcheck
  rapidcheck_gtest)
target_compile_options(recovery_jars_test PRIVATE -O0)
add_test(NAME recovery/real_jars COMMAND recovery_jars_test)
set_tests_properties(recovery/real_jars PROPERTIES FIXTURES_REQUIRED java LABELS java
  ENVIRONMENT CSVTRIP_DATA=${PROJECT_SOURCE_DIR}/conformance)

foreach(test recovery_test recovery_jars_test)
  target_compile_definitions(${test} PRIVATE CSVTRIP_BINARY_DIR="${PROJECT_BINARY_DIR}")
  add_dependencies(${test} csvtrip)
endforeach()

csvtrip_test(run
  SOURCES guidance_test.cpp judge_test.cpp paimon_test.cpp pairs_test.cpp request_line_test.cpp
  LINKS faulty_library)

add_test(NAME run/real_jars COMMAND run_test --gtest_filter=RealJars*)
set_tests_properties(run/real_jars PROPERTIES FIXTURES_REQUIRED java LABELS java
  ENVIRONMENT CSVTRIP_DATA=${PROJECT_SOURCE_DIR}/conformance FAIL_REGULAR_EXPRESSION "Running 0 tests")

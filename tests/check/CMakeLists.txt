add_library(faulty_library STATIC faulty_library.cpp) # Apart, so that it is optimised.
target_link_libraries(faulty_library PUBLIC csvtrip::check)

csvtrip_test(check
  SOURCES baseline_test.cpp paimon_test.cpp pairs_test.cpp planted_faults_test.cpp wire_test.cpp
  LINKS faulty_library)
# The linker takes this unit's copies of templates for the search too, which these tests run 200 times.
target_compile_options(check_test PRIVATE -O1)

add_test(NAME check/real_jars COMMAND check_test --gtest_filter=RealJars*)
set_tests_properties(check/real_jars PROPERTIES FIXTURES_REQUIRED java LABELS java
  ENVIRONMENT CSVTRIP_DATA=${PROJECT_SOURCE_DIR}/conformance FAIL_REGULAR_EXPRESSION "Running 0 tests")

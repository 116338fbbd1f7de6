csvtrip_test(triage
  SOURCES grouping_test.cpp planted_faults_test.cpp shrink_test.cpp
  LINKS faulty_library)

csvtrip_test(gate
  SOURCES baseline_test.cpp gate_test.cpp typed_faults_test.cpp wide_faults_test.cpp
  LINKS faulty_library)

csvtrip_test(cases
  SOURCES case_test.cpp encoding_test.cpp fuzz_library_test.cpp generator_test.cpp show_test.cpp
  LINKS csvtrip::cases)

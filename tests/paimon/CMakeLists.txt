csvtrip_test(paimon
  SOURCES comparison_test.cpp escape_bug_test.cpp losses_test.cpp model_test.cpp
  LINKS csvtrip::cases csvtrip::paimon)

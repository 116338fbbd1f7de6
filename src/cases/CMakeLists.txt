csvtrip_library(cases
  SOURCES failure.cpp fuzz_library.cpp generator.cpp option_bytes.cpp table_bytes.cpp
  LINKS csvtrip::model)

if(CSVTRIP_CLI)
  csvtrip_library(families
    SOURCES case_maker.cpp constants.cpp hazards.cpp mutator.cpp option_sets.cpp random_case.cpp size_cases.cpp
            sweep.cpp typed_sweep.cpp typed_values.cpp value_cases.cpp verbatim_files.cpp
    LINKS csvtrip::cases csvtrip::search_model fmt::fmt)
  set_target_properties(csvtrip_families PROPERTIES UNITY_BUILD ON)
endif()

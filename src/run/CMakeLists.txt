csvtrip_library(run
  SOURCES check.cpp data_check.cpp data_file.cpp data_inference.cpp doctor.cpp json_rows.cpp leak.cpp matrix.cpp
    option_probes.cpp reach.cpp replay.cpp review.cpp search.cpp
  LINKS csvtrip::families csvtrip::gate csvtrip::triage)
set_target_properties(csvtrip_run PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)

csvtrip_library(run
  SOURCES advice.cpp check.cpp confirm.cpp corpus.cpp data_check.cpp data_file.cpp data_inference.cpp doctor.cpp
    guide.cpp handoff.cpp json_rows.cpp leak.cpp lookahead.cpp matrix.cpp mismatches.cpp option_probes.cpp
    pipe_script.cpp reach.cpp replay.cpp review.cpp scripts.cpp search.cpp words.cpp
  LINKS csvtrip::families csvtrip::gate csvtrip::triage)
set_target_properties(csvtrip_run PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)

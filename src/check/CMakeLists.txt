csvtrip_library(check
  SOURCES batch.cpp casebook.cpp data_check.cpp data_file.cpp difference.cpp doctor.cpp finding.cpp
          grid.cpp hazards.cpp matching.cpp matrix.cpp naming.cpp oracle.cpp pairing.cpp pattern.cpp
          probes.cpp random_trial.cpp round_trip.cpp run.cpp saved.cpp saved_replay.cpp search.cpp shrink.cpp
          space.cpp spelling.cpp sweep.cpp symbols.cpp
  LINKS csvtrip::adapter)
set_target_properties(csvtrip_check PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 7)

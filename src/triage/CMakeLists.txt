csvtrip_library(triage
  SOURCES cause.cpp grid.cpp grouping.cpp matching.cpp naming.cpp probes.cpp remedy.cpp shrink.cpp
          simplicity.cpp triage.cpp trigger.cpp verdict_cache.cpp
  LINKS csvtrip::families csvtrip::judge)
set_target_properties(csvtrip_triage PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)

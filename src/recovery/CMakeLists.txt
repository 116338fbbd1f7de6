csvtrip_library(recovery
  SOURCES account.cpp hints.cpp paimon_options.cpp recovery.cpp
  LINKS csvtrip::adapter)
set_target_properties(csvtrip_recovery PROPERTIES UNITY_BUILD ON)

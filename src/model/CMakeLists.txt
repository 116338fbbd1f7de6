csvtrip_library(model
  SOURCES capabilities.cpp case.cpp damage.cpp show.cpp
  LINKS csvtrip::codec)
set_target_properties(csvtrip_model PROPERTIES UNITY_BUILD ON)

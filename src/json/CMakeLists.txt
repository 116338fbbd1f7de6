csvtrip_library(json
  SOURCES capabilities_json.cpp case_json.cpp finding_json.cpp json.cpp
  LINKS csvtrip::os nlohmann_json::nlohmann_json)
set_target_properties(csvtrip_json PROPERTIES UNITY_BUILD ON)

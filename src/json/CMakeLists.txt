csvtrip_library(json SOURCES json.cpp LINKS csvtrip::os nlohmann_json::nlohmann_json)

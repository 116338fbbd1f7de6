csvtrip_library(adapter
  SOURCES builtin.cpp catalogue.cpp implementation.cpp install.cpp json.cpp json_string.cpp open.cpp
          plain_reply.cpp pool.cpp process_adapter.cpp protocol.cpp remembering.cpp request_line.cpp
  LINKS csvtrip::os csvtrip::paimon nlohmann_json::nlohmann_json Threads::Threads)
target_compile_definitions(csvtrip_adapter PUBLIC CSVTRIP_VERSION="${PROJECT_VERSION}")
set_target_properties(csvtrip_adapter PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

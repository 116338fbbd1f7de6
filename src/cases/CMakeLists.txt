csvtrip_library(cases
  SOURCES case.cpp failure.cpp fuzz_library.cpp generator.cpp option_bytes.cpp show.cpp table_bytes.cpp
  LINKS csvtrip::codec)

csvtrip_library(cases
  SOURCES case.cpp generator.cpp option_bytes.cpp show.cpp table_bytes.cpp
  LINKS csvtrip::codec)

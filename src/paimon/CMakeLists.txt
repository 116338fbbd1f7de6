csvtrip_library(paimon
  SOURCES field_reader.cpp format.cpp java_string.cpp line_reader.cpp losses.cpp reader.cpp writer.cpp
  LINKS csvtrip::codec)

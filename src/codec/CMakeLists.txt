csvtrip_library(codec
  SOURCES dialect.cpp parser.cpp utf8.cpp writer.cpp)

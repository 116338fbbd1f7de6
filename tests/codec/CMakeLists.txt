csvtrip_test(codec
  SOURCES dialect_test.cpp parser_test.cpp round_trip_test.cpp utf8_test.cpp writer_test.cpp
  LINKS csvtrip::cases)

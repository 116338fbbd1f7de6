csvtrip_library(judge
  SOURCES batch.cpp difference.cpp handoff_moves.cpp judge.cpp pairing.cpp round_trip.cpp ways.cpp
  LINKS csvtrip::adapter csvtrip::search_model)
set_target_properties(csvtrip_judge PROPERTIES UNITY_BUILD ON)

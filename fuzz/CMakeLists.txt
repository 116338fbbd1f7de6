# csvtrip_fuzz_target(NAME [LINKS target...]) builds NAME.cpp: with an engine as the fuzzer BUILD/NAME, without
# one as BUILD/replay/NAME, which only runs the inputs that it is given. Either way a test replays its seeds:
# corpus/NAME, and those that the build generates in BUILD/seeds/NAME.
function(csvtrip_fuzz_target name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS")
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE csvtrip::cases ${arg_LINKS})
  set(seeds ${PROJECT_BINARY_DIR}/seeds/${name} ${PROJECT_SOURCE_DIR}/corpus/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/seeds/${name})
  if(CSVTRIP_FUZZ_ENGINE)
    target_link_libraries(fuzz_${name} PRIVATE ${CSVTRIP_FUZZ_ENGINE})
    set(folder ${PROJECT_BINARY_DIR})
    add_test(NAME fuzz/${name} COMMAND fuzz_${name} -runs=0 ${seeds})
  else()
    target_link_libraries(fuzz_${name} PRIVATE replay_driver)
    set(folder ${PROJECT_BINARY_DIR}/replay)
    add_test(NAME corpus/${name} COMMAND fuzz_${name} ${seeds})
  endif()
  set_target_properties(fuzz_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${folder})
endfunction()

if(NOT CSVTRIP_FUZZ_ENGINE)
  add_library(replay_driver OBJECT replay_driver.cpp)
endif()

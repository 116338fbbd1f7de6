cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

if(CSVTRIP_URL)
  include(FetchContent)
  FetchContent_Declare(csvtrip GIT_REPOSITORY ${CSVTRIP_URL} GIT_TAG ${CSVTRIP_COMMIT})
  FetchContent_MakeAvailable(csvtrip)
else()
  find_package(csvtrip 0.1 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE csvtrip::codec)

# What other projects get, through `cmake --install` or FetchContent. See docs/library.md.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# csvtrip_publish(NAME header...) lets users link csvtrip::NAME and include <csvtrip/NAME/header>.
function(csvtrip_publish name)
  set(folder ${PROJECT_BINARY_DIR}/include/csvtrip/${name})
  file(MAKE_DIRECTORY ${folder})
  foreach(header IN LISTS ARGN)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${name}/${header} ${folder}/${header} SYMBOLIC COPY_ON_ERROR)
    if(CSVTRIP_INSTALL)
      install(FILES src/${name}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/csvtrip/${name})
    endif()
  endforeach()
  if(NOT PROJECT_IS_TOP_LEVEL)
    target_include_directories(csvtrip_${name} INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
  endif()
  set_target_properties(csvtrip_${name} PROPERTIES EXPORT_NAME ${name})
  if(CSVTRIP_INSTALL)
    install(TARGETS csvtrip_${name} EXPORT csvtrip INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
endfunction()

csvtrip_publish(codec byte_set.h dialect.h parser.h record.h result.h table.h writer.h)
csvtrip_publish(values)
csvtrip_publish(model)
csvtrip_publish(cases fuzz_library.h)

if(NOT CSVTRIP_INSTALL)
  return()
endif()

# The package depends on nothing, so its targets are its whole configuration.
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/csvtrip)
install(EXPORT csvtrip NAMESPACE csvtrip:: FILE csvtripConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(csvtripConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/csvtripConfigVersion.cmake DESTINATION ${package_folder})
install(FILES LICENSE DESTINATION share/doc/csvtrip)

if(CSVTRIP_CLI)
  # These two are fixed, since the program finds its data at ../share/csvtrip.
  set(bin bin)
  set(share share)
  if(SKBUILD)
    set(bin ${SKBUILD_SCRIPTS_DIR})
    set(share ${SKBUILD_DATA_DIR}/share)
  endif()
  install(TARGETS csvtrip DESTINATION ${bin} COMPONENT command)
  # A module that two folders share is a link in the checkout. Not every package format has links.
  file(GLOB modules RELATIVE ${PROJECT_SOURCE_DIR}/conformance conformance/*/*/*.py)
  set(without_links)
  foreach(module IN LISTS modules)
    if(IS_SYMLINK ${PROJECT_SOURCE_DIR}/conformance/${module})
      file(REAL_PATH conformance/${module} original)
      cmake_path(GET module PARENT_PATH folder)
      install(FILES ${original} DESTINATION ${share}/csvtrip/${folder} COMPONENT command)
      list(APPEND without_links REGEX "/${module}$" EXCLUDE)
    endif()
  endforeach()
  install(DIRECTORY conformance/ DESTINATION ${share}/csvtrip COMPONENT command USE_SOURCE_PERMISSIONS
    PATTERN __pycache__ EXCLUDE ${without_links})
endif()

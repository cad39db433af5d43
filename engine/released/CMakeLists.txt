# Writes the headers as they are installed, and compiles the adapters against them. See README.md.
set(tree "${WORDHALL_INSTALLED_HEADERS}")
set(script "${PROJECT_SOURCE_DIR}/cmake/WriteInstalledHeaders.cmake")
file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/engine/*.hpp")
# Its text changes when a header is removed.
file(CONFIGURE OUTPUT known_headers.txt CONTENT "${headers}")

add_custom_command(
  OUTPUT headers.stamp
  COMMAND "${CMAKE_COMMAND}" "-DENGINE=${PROJECT_SOURCE_DIR}/engine" "-DTREE=${tree}" -P "${script}"
  COMMAND "${CMAKE_COMMAND}" -E touch headers.stamp
  DEPENDS ${headers} headers.txt "${CMAKE_CURRENT_BINARY_DIR}/known_headers.txt" "${script}"
  COMMENT "Gathering the headers to install"
  VERBATIM)
add_custom_target(installed_headers ALL DEPENDS headers.stamp)

# Compiles a target against the installed headers, and behind them the engine's other ones.
function(wordhall_use_installed_headers target)
  target_include_directories(${target} PRIVATE
    "${WORDHALL_INSTALLED_HEADERS}" "${PROJECT_BINARY_DIR}/include/engine")
  target_link_libraries(${target} PRIVATE ${WORDHALL_FMT} nlohmann_json::nlohmann_json tl::expected)
  add_dependencies(${target} installed_headers)
  get_target_property(sources ${target} SOURCES)
  set_source_files_properties(${sources} PROPERTIES
    OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/engine/released/headers.stamp")
endfunction()

file(GLOB_RECURSE adapters CONFIGURE_DEPENDS *.cpp)
if(adapters)
  list(TRANSFORM adapters REPLACE "/[^/]*$" "" OUTPUT_VARIABLE folders)
  list(REMOVE_DUPLICATES folders)
  list(TRANSFORM folders REPLACE ".*/engine/released" ".")
  add_library(wordhall_adapters OBJECT)
  wordhall_add_unit(wordhall_adapters -O2 ${folders})
  wordhall_use_installed_headers(wordhall_adapters)
  target_sources(wordhall_engine PRIVATE $<TARGET_OBJECTS:wordhall_adapters>)
endif()

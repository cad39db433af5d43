# How sources become targets. docs/contributing.md gives the reasons and the figures.

option(CMAKE_UNITY_BUILD "Compile several files as one unit" ON)
option(WORDHALL_FOLDER_UNITS "Make each folder a unit: a slower first build, quicker small ones" OFF)
set(WORDHALL_UNITS ${CMAKE_UNITY_BUILD})
set(CMAKE_UNITY_BUILD OFF) # CMake's own units cannot have options of their own.

# wordhall_sources(TARGET [HOT|BRANCHY|COLD|PLAIN] FOLDER...)
#
# Adds the sources in those folders, but not in their sub-folders, as one unit. Every unit costs
# several seconds for the same library headers and templates, so there should be few.
#
# A release build compiles the unit with -O2, or with
#   HOT      -O3, for searches
#   BRANCHY  -O2, for searches that -O3 makes slower
#   COLD     -Og, for code that waits on people
#   PLAIN    the target's own options
# A build with assertions is for the tests, and optimises only the searches in full.
function(wordhall_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 is "HOT;BRANCHY;COLD;PLAIN" "" "")
  set(level -O2)
  if(is_HOT)
    set(level -O3)
  elseif(is_COLD)
    set(level -Og)
  elseif(is_PLAIN)
    set(level "")
  endif()
  if(WORDHALL_ASSERTIONS AND NOT (is_HOT OR is_BRANCHY OR is_PLAIN))
    set(level -Og)
  endif()
  if(NOT (is_COLD OR is_PLAIN))
    set_property(GLOBAL APPEND PROPERTY WORDHALL_FAST_TARGETS ${target})
  endif()

  if(WORDHALL_FOLDER_UNITS)
    foreach(folder IN LISTS is_UNPARSED_ARGUMENTS)
      wordhall_add_unit(${target} "${level}" ${folder})
    endforeach()
  else()
    wordhall_add_unit(${target} "${level}" ${is_UNPARSED_ARGUMENTS})
  endif()
endfunction()

function(wordhall_add_unit target level first_folder)
  set(sources "")
  foreach(folder IN ITEMS ${first_folder} ${ARGN})
    file(GLOB found CONFIGURE_DEPENDS "${folder}/*.cpp")
    list(APPEND sources ${found})
  endforeach()
  if(WORDHALL_UNITS)
    list(TRANSFORM sources REPLACE "(.+)" "#include \"\\1\"\n")
    list(JOIN sources "" includes)
    # Clang's analyser skips included sources unless the unit's name has "UnifiedSource" in it.
    string(MAKE_C_IDENTIFIER "UnifiedSource_${target}_${first_folder}" name)
    set(sources "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
    file(CONFIGURE OUTPUT "${sources}" CONTENT "@includes@" @ONLY)
  endif()
  target_sources(${target} PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release>:${level}>")
endfunction()

# wordhall_layer(NAME [FOLDER...])
#
# Makes the library wordhall_NAME of the current folder, which may be at any depth. Its headers are
# visible only to the targets that link it, so an include that points the wrong way does not
# compile. Any folders given go to wordhall_sources.
function(wordhall_layer name)
  add_library(wordhall_${name} STATIC)
  wordhall_show_headers(${name} .)
  target_include_directories(wordhall_${name} PUBLIC
    "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include/${name}>")
  target_compile_features(wordhall_${name} PUBLIC cxx_std_20)
  set_target_properties(wordhall_${name} PROPERTIES EXPORT_NAME ${name})
  if(ARGN)
    wordhall_sources(wordhall_${name} ${ARGN})
  endif()
endfunction()

# wordhall_show_headers(NAME FOLDER...)
#
# Lets whatever links that layer include from those folders, by their paths in the project.
function(wordhall_show_headers name)
  foreach(folder IN LISTS ARGN)
    get_filename_component(folder "${folder}" ABSOLUTE)
    file(RELATIVE_PATH place "${PROJECT_SOURCE_DIR}" "${folder}")
    set(link "${PROJECT_BINARY_DIR}/include/${name}/${place}")
    cmake_path(GET link PARENT_PATH parent)
    file(MAKE_DIRECTORY "${parent}")
    file(CREATE_LINK "${folder}" "${link}" SYMBOLIC)
  endforeach()
endfunction()

# Of the copies of an inline function or a template, the linker keeps the first. This puts the
# optimised libraries first, so that they never call a copy from a cold unit. The program must link
# every one that has been declared so far.
function(wordhall_link_fast_code_first program)
  get_property(libraries GLOBAL PROPERTY WORDHALL_FAST_TARGETS)
  list(REMOVE_DUPLICATES libraries)
  list(TRANSFORM libraries REPLACE "(.+)" "$<TARGET_FILE:\\1>")
  target_link_options(${program} PRIVATE -Wl,--whole-archive ${libraries} -Wl,--no-whole-archive)
endfunction()

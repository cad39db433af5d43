set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(WORDHALL_CCACHE ccache)
if(WORDHALL_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${WORDHALL_CCACHE}")
endif()

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wnon-virtual-dtor -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # These fire on "text" + std::string, and on nested aggregates that hold strings.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(WORDHALL_WERROR)
  add_compile_options(-Werror)
endif()
if(WORDHALL_SANITIZERS)
  add_compile_options(-fsanitize=${WORDHALL_SANITIZERS} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${WORDHALL_SANITIZERS})
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # Asio has fences, which the thread sanitizer ignores. That can add reports but hide none.
    add_compile_options(-Wno-tsan)
  endif()
endif()

# Adds every source in the given folders to a target. Each folder compiles as one unit, because
# most of a file's compile time goes on the same JSON, Asio, CLI11 and Catch2 headers. Configure
# with -DCMAKE_UNITY_BUILD=OFF to compile file by file.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
option(WORDHALL_LARGE_UNITS "Make each whole target one unit, which suits clang-tidy" OFF)
function(wordhall_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    target_sources(${target} PRIVATE ${sources})
    string(MAKE_C_IDENTIFIER "${folder}" group)
    if(WORDHALL_LARGE_UNITS)
      set(group ${target})
    endif()
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP "${group}")
  endforeach()
endfunction()

# A layer's headers are visible only to the targets that link it, so an include that points the
# wrong way does not compile.
function(wordhall_layer name)
  set(include_root "${PROJECT_BINARY_DIR}/include/${name}")
  file(MAKE_DIRECTORY "${include_root}")
  file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}" "${include_root}/${name}" SYMBOLIC)
  add_library(wordhall_${name} STATIC)
  target_include_directories(wordhall_${name} PUBLIC "$<BUILD_INTERFACE:${include_root}>")
  target_compile_features(wordhall_${name} PUBLIC cxx_std_20)
  set_target_properties(wordhall_${name} PROPERTIES EXPORT_NAME ${name})
  wordhall_sources(wordhall_${name} ${ARGN})
endfunction()

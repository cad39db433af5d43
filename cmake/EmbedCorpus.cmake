# Writes a source file that holds every JSON file of corpus/.
function(wordhall_embed_corpus output)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/corpus/*/*.json")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(entries "")
  foreach(path IN LISTS files)
    cmake_path(GET path STEM name)
    cmake_path(GET path PARENT_PATH parent)
    cmake_path(GET parent FILENAME folder)
    file(READ "${path}" content)
    string(APPEND entries "      {\"${folder}\", \"${name}\", R\"json(${content})json\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "engine/base/corpus.hpp"

std::span<const wordhall::corpus::File> wordhall::corpus::files() {
  static constexpr File kFiles[] = {
@entries@  };
  return kFiles;
}
]])
endfunction()

# Writes a source file that holds every JSON file, table of leaves and value net in corpus/.
function(wordhall_embed_corpus output)
  file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/corpus/*/*.json")
  file(GLOB tables CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/corpus/values/*.klv2"
                                     "${PROJECT_SOURCE_DIR}/corpus/values/*.net")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files} ${tables})
  set(entries "")
  foreach(path IN LISTS files)
    cmake_path(GET path STEM name)
    cmake_path(GET path PARENT_PATH parent)
    cmake_path(GET parent FILENAME folder)
    file(READ "${path}" content)
    string(APPEND entries "      {\"${folder}\", \"${name}\", R\"json(${content})json\"},\n")
  endforeach()

  # The assembler reads these, being megabytes long. The hash makes a changed one compile again.
  set(inclusions "")
  set(lookups.klv2 "")
  set(lookups.net "")
  foreach(path IN LISTS tables)
    cmake_path(GET path STEM name)
    cmake_path(GET path EXTENSION kind)
    string(MAKE_C_IDENTIFIER "wordhall_values_${name}${kind}" symbol)
    file(SIZE "${path}" size)
    file(SHA256 "${path}" hash)
    string(APPEND inclusions
      "asm(R\"(.pushsection .rodata\n.balign 64\n${symbol}: .incbin \"${path}\"\n"
      "/* ${hash} */\n.popsection)\");\n"
      "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[];\n")
    string(APPEND lookups${kind} "  if (name == \"${name}\") return {${symbol}, ${size}};\n")
  endforeach()

  file(CONFIGURE OUTPUT "${output}" @ONLY CONTENT [[
#include "engine/base/corpus.hpp"

std::span<const wordhall::corpus::File> wordhall::corpus::files() {
  static constexpr File kFiles[] = {
@entries@  };
  return kFiles;
}

@inclusions@
std::string_view wordhall::corpus::leave_table(std::string_view name) {
@lookups.klv2@  return {};
}

std::string_view wordhall::corpus::value_net(std::string_view name) {
@lookups.net@  return {};
}
]])
endfunction()

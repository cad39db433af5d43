set(WORDHALL_WORD_LIST "" CACHE FILEPATH "Word list or KWG for the default dictionary, in place of SCOWL")
set(WORDHALL_WORD_LIST_TILES "english" CACHE STRING "Tile set of WORDHALL_WORD_LIST")
set(WORDHALL_SCOWL_DIR "/usr/share/dict/scowl" CACHE PATH "Folder of SCOWL's lists")
set(WORDHALL_SCOWL_LICENCE "/usr/share/doc/scowl/copyright" CACHE FILEPATH "SCOWL's licence")

set(data_dir "${PROJECT_BINARY_DIR}/share/wordhall")
file(MAKE_DIRECTORY "${data_dir}")

if(WORDHALL_WORD_LIST)
  set(inputs "${WORDHALL_WORD_LIST}")
  set(arguments "${WORDHALL_WORD_LIST}" --tiles "${WORDHALL_WORD_LIST_TILES}")
  file(REMOVE "${data_dir}/SCOWL-LICENCE")
else()
  file(GLOB lists "${WORDHALL_SCOWL_DIR}/*-words.*")
  list(FILTER lists INCLUDE REGEX
    "/(english|american|british|canadian|variant)[a-z0-9_]*-words\\.([1-7][0-9]|80)$")
  if(NOT lists)
    message(FATAL_ERROR "SCOWL is not in ${WORDHALL_SCOWL_DIR}. Install the package scowl, or "
                        "name another list with -DWORDHALL_WORD_LIST=FILE.")
  endif()
  set(words "${PROJECT_SOURCE_DIR}/corpus/words")
  file(GLOB added CONFIGURE_DEPENDS "${words}/two-letter.*" "${words}/additions.*")
  set(excluded "${words}/removals.txt" "${words}/slurs.txt")
  set(inputs ${lists} ${added} ${excluded})
  list(TRANSFORM added PREPEND "--add=")
  list(TRANSFORM excluded PREPEND "--exclude=")
  set(arguments ${lists} --name SCOWL --scowl-levels --no-fold --drop-names --min-length 3
                ${added} ${excluded})
  file(COPY_FILE "${WORDHALL_SCOWL_LICENCE}" "${data_dir}/SCOWL-LICENCE" ONLY_IF_DIFFERENT)
endif()

add_custom_command(
  OUTPUT "${data_dir}/default.whd"
  COMMAND wordhall build-dict --quiet -o "${data_dir}/default.whd" ${arguments}
  DEPENDS wordhall ${inputs}
  COMMENT "Compiling the default dictionary"
  VERBATIM)
add_custom_target(default_dictionary ALL DEPENDS "${data_dir}/default.whd")

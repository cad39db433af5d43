# A script that writes files.cpp, which holds each of FILES both as it is and compressed.

set(hashes "")
foreach(path IN LISTS FILES)
  file(SHA256 "${path}" hash)
  string(APPEND hashes "${hash}")
endforeach()
string(SHA256 hash "${hashes}")
string(SUBSTRING "${hash}" 0 16 hash)

set(inclusions "")
set(lookups "")
foreach(path IN LISTS FILES)
  cmake_path(GET path FILENAME name)
  set(copy "${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}")
  # The page names the other files by that hash, so that browsers may keep them for good.
  if(name STREQUAL "index.html")
    configure_file("${path}" "${copy}" @ONLY)
  else()
    configure_file("${path}" "${copy}" COPYONLY)
  endif()
  file(ARCHIVE_CREATE OUTPUT "${copy}.gz" PATHS "${copy}" FORMAT raw
       COMPRESSION GZip COMPRESSION_LEVEL 9)

  set(views "")
  foreach(suffix "" .gz)
    string(MAKE_C_IDENTIFIER "wordhall_web_${name}${suffix}" symbol)
    file(SIZE "${copy}${suffix}" size)
    string(APPEND inclusions
      "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${copy}${suffix}\"\n.popsection)\");\n"
      "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${symbol}[];\n")
    string(APPEND views "{${symbol}, ${size}}, ")
  endforeach()
  string(APPEND lookups "  if (name == \"${name}\") return {${views}};\n")
endforeach()

file(WRITE files.cpp "#include \"web/files.hpp\"

${inclusions}
wordhall::web::File wordhall::web::file(std::string_view name) {
${lookups}  return {};
}

std::string_view wordhall::web::version() { return \"${hash}\"; }
")

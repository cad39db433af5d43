# Bundles the browser client, and embeds it in the library wordhall_web.

set(bundle "${CMAKE_CURRENT_BINARY_DIR}/bundle")
set(files report.css analysis.css board.css)
list(TRANSFORM files PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/src/styles/")

if(WORDHALL_WEB)
  find_program(WORDHALL_NPM npm)
  if(NOT WORDHALL_NPM)
    message(FATAL_ERROR "The browser client needs Node.js and npm to build. Install the package "
                        "npm, or leave the client out with -DWORDHALL_WEB=OFF.")
  endif()
  set(modules "${CMAKE_CURRENT_BINARY_DIR}/node_modules")
  set(manifests package.json package-lock.json .npmrc)
  list(TRANSFORM manifests PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
  add_custom_command(
    OUTPUT "${modules}/.package-lock.json"
    COMMAND "${CMAKE_COMMAND}" -E copy ${manifests} .
    COMMAND "${WORDHALL_NPM}" ci --omit=dev --ignore-scripts --loglevel=error
    DEPENDS ${manifests}
    COMMENT "Fetching the browser client's packages"
    VERBATIM)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
  set(bundled "${bundle}/page.js" "${bundle}/page.css" "${bundle}/analysis.js")
  add_custom_command(
    OUTPUT ${bundled}
    COMMAND "${CMAKE_COMMAND}" -E env "NODE_PATH=${modules}" "${modules}/.bin/esbuild"
            src/page.tsx src/analysis.tsx --bundle --minify --charset=utf8 --log-level=warning
            --target=es2022,safari16 "--outdir=${bundle}"
    DEPENDS "${modules}/.package-lock.json" tsconfig.json ${sources}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMENT "Bundling the browser client"
    VERBATIM)
  list(APPEND files ${bundled} "${CMAKE_CURRENT_SOURCE_DIR}/index.html"
                               "${CMAKE_CURRENT_SOURCE_DIR}/icon.svg")
endif()

set(script "${PROJECT_SOURCE_DIR}/cmake/EmbedWeb.cmake")
add_custom_command(
  OUTPUT files.cpp
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${files}" -P "${script}"
  DEPENDS ${files} "${script}"
  COMMENT "Embedding the browser client"
  VERBATIM)
wordhall_layer(web)
target_sources(wordhall_web PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/files.cpp")

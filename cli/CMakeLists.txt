# All but the subcommands is a library, so that tests can reach it.
wordhall_layer(cli)
wordhall_sources(wordhall_cli streaming)
wordhall_sources(wordhall_cli COLD common display hosting lines solo tui screens joining reports)
target_link_libraries(wordhall_cli PUBLIC wordhall_bots PRIVATE wordhall_web PkgConfig::ncursesw PkgConfig::qrcodegen)
# Its macros would rename members of the standard containers.
target_compile_definitions(wordhall_cli PRIVATE NCURSES_NOMACROS NCURSES_WIDECHAR=1)

add_executable(wordhall)
wordhall_sources(wordhall COLD . commands commands/club)
wordhall_link_fast_code_first(wordhall)
target_link_libraries(wordhall PRIVATE wordhall_cli CLI11::CLI11)
# A busy host makes thousands of small allocations, at which the C library's malloc is slow.
# The C++ library goes first because mimalloc's own `new` aborts where it should throw, and in a
# release it is static, because loading it would take a sixth of a short call.
if(NOT WORDHALL_SANITIZERS)
  target_link_options(wordhall PRIVATE "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc>")
  target_link_libraries(wordhall PRIVATE -Wl,--push-state,--no-as-needed
    $<IF:$<CONFIG:Release>,:libstdc++.a,stdc++> mimalloc -Wl,--pop-state)
endif()
target_compile_definitions(wordhall PRIVATE WORDHALL_VERSION="${PROJECT_VERSION}")
set_target_properties(wordhall PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

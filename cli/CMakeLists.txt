# All but the subcommands is a library, so that tests can reach it.
wordhall_layer(cli common display play)
target_link_libraries(wordhall_cli PUBLIC wordhall_bots)

add_executable(wordhall)
wordhall_sources(wordhall .)
target_link_libraries(wordhall PRIVATE wordhall_cli CLI11::CLI11)
target_compile_definitions(wordhall PRIVATE WORDHALL_VERSION="${PROJECT_VERSION}")
set_target_properties(wordhall PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
install(TARGETS wordhall)

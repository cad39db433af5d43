# It reads only the messages' headers, so lint need not build their library.
add_executable(wordhall_message_types EXCLUDE_FROM_ALL)
wordhall_sources(wordhall_message_types PLAIN .)
target_compile_options(wordhall_message_types PRIVATE -O0)
target_include_directories(wordhall_message_types PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(wordhall_message_types PRIVATE Boost::headers fmt::fmt tl::expected)

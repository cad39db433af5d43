wordhall_layer(platform .)
target_link_libraries(wordhall_platform PUBLIC wordhall_engine Threads::Threads)
target_compile_definitions(wordhall_platform PRIVATE
  WORDHALL_DATA_FROM_BIN="${WORDHALL_DATA_FROM_BIN}")

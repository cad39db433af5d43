wordhall_layer(engine)
# By itself, because `run_with` inlines all that it can see.
wordhall_sources(wordhall_engine BRANCHY movegen)
wordhall_sources(wordhall_engine HOT lexicon evaluation net endgame boggle study)
wordhall_sources(wordhall_engine HOT base tiles game crossword letters rating formats)
wordhall_sources(wordhall_engine competition club club/formats)

# LEMON calls members of std::allocator that C++20 has removed.
add_library(wordhall_matching OBJECT)
wordhall_sources(wordhall_matching PLAIN competition/matching)
set_target_properties(wordhall_matching PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS ON)
target_include_directories(wordhall_matching PRIVATE "${PROJECT_BINARY_DIR}/include/engine")
target_include_directories(wordhall_matching SYSTEM PRIVATE ${lemon_INCLUDE_DIRS})
target_compile_definitions(wordhall_matching PRIVATE LEMON_ONLY_TEMPLATES)
target_compile_options(wordhall_matching PRIVATE -Wno-deprecated-declarations)
target_sources(wordhall_engine PRIVATE $<TARGET_OBJECTS:wordhall_matching>)

include(../cmake/EmbedCorpus.cmake)
wordhall_embed_corpus("${CMAKE_CURRENT_BINARY_DIR}/corpus_files.cpp")
target_sources(wordhall_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/corpus_files.cpp")

target_link_libraries(wordhall_engine
  PUBLIC $<BUILD_INTERFACE:${WORDHALL_FMT}> $<INSTALL_INTERFACE:fmt::fmt>
         nlohmann_json::nlohmann_json tl::expected
  PRIVATE OpenSSL::Crypto PkgConfig::utf8proc PkgConfig::xxhash)

add_subdirectory(released)

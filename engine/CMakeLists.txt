wordhall_layer(engine)
# By itself, because `run_with` inlines all that it can see.
wordhall_sources(wordhall_engine HOT movegen)
wordhall_sources(wordhall_engine HOT lexicon evaluation endgame boggle study)
wordhall_sources(wordhall_engine HOT base tiles game crossword letters rating formats)

include(../cmake/EmbedCorpus.cmake)
wordhall_embed_corpus("${CMAKE_CURRENT_BINARY_DIR}/corpus_files.cpp")
target_sources(wordhall_engine PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/corpus_files.cpp")

target_link_libraries(wordhall_engine
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json tl::expected
  PRIVATE OpenSSL::Crypto PkgConfig::utf8proc PkgConfig::xxhash)

add_subdirectory(released)

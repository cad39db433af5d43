wordhall_layer(bots)
wordhall_sources(wordhall_bots HOT evaluation search levels training analysis)
wordhall_sources(wordhall_bots player tournament load)
target_link_libraries(wordhall_bots PUBLIC wordhall_client wordhall_host PRIVATE Boost::headers OpenSSL::SSL)

wordhall_layer(protocol)
wordhall_sources(wordhall_protocol messages table store)
wordhall_sources(wordhall_protocol host client)
target_link_libraries(wordhall_protocol PUBLIC wordhall_platform PRIVATE SQLiteCpp Boost::headers OpenSSL::SSL)

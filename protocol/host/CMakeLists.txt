wordhall_layer(host)
wordhall_sources(wordhall_host . table store hall requests)
wordhall_sources(wordhall_host transport)
target_link_libraries(wordhall_host PUBLIC wordhall_messages PRIVATE SQLiteCpp Boost::headers OpenSSL::SSL)

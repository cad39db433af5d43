wordhall_layer(client .)
target_link_libraries(wordhall_client PUBLIC wordhall_messages PRIVATE Boost::headers OpenSSL::SSL)

wordhall_layer(protocol messages table store client host)
target_link_libraries(wordhall_protocol PUBLIC wordhall_platform PRIVATE SQLiteCpp Boost::headers OpenSSL::SSL)

wordhall_layer(protocol messages client host)
target_link_libraries(wordhall_protocol PUBLIC wordhall_platform PRIVATE Boost::headers OpenSSL::Crypto)

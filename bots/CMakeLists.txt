wordhall_layer(bots strategy search training analysis player tournament load)
target_link_libraries(wordhall_bots PUBLIC wordhall_protocol PRIVATE Boost::headers)

wordhall_layer(bots strategy search training analysis player tournament)
target_link_libraries(wordhall_bots PUBLIC wordhall_protocol)

wordhall_layer(bots)
wordhall_sources(wordhall_bots HOT evaluation search levels training analysis)
wordhall_sources(wordhall_bots player tournament load)
wordhall_sources(wordhall_bots fuzzing study)
target_link_libraries(wordhall_bots PUBLIC wordhall_client wordhall_host rapidcheck
                      PRIVATE Boost::headers Eigen3::Eigen OpenSSL::SSL)

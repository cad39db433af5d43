# Two components: `program`, and `library` for other projects that use the engine.

install(TARGETS wordhall COMPONENT program)
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/wordhall" TYPE DATA COMPONENT program)
install(FILES README.md LICENCE TYPE DOC COMPONENT program)
install(FILES LICENCE TYPE DOC RENAME copyright COMPONENT program)
install(DIRECTORY docs examples TYPE DOC USE_SOURCE_PERMISSIONS COMPONENT program)

function(wordhall_install_manual format name folder)
  set(file "${PROJECT_BINARY_DIR}/manual/${name}")
  add_custom_command(OUTPUT "${file}" COMMAND wordhall manual ${format} > "${file}"
                     DEPENDS wordhall VERBATIM)
  add_custom_target(manual_${format} ALL DEPENDS "${file}")
  install(FILES "${file}" DESTINATION "${folder}" COMPONENT program)
endfunction()
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/manual")
wordhall_install_manual(man wordhall.6 "${CMAKE_INSTALL_MANDIR}/man6")
wordhall_install_manual(bash wordhall "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
wordhall_install_manual(zsh _wordhall "${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions")
# Debian's zsh looks in that folder only below /usr. Below /usr/local, it looks in this one.
install(CODE "if(NOT CMAKE_INSTALL_PREFIX MATCHES \"/usr/?$\")
  file(INSTALL \"${PROJECT_BINARY_DIR}/manual/_wordhall\"
       DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/site-functions\")
endif()" COMPONENT program)
wordhall_install_manual(fish wordhall.fish "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")

# With no folder given, systemd looks in /usr/local/bin and /usr/bin.
install(FILES packaging/wordhall.service DESTINATION lib/systemd/system COMPONENT program)

include(CMakePackageConfigHelpers)
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/wordhall")
configure_package_config_file(packaging/wordhall-config.cmake.in wordhall-config.cmake
                              INSTALL_DESTINATION "${package_folder}" PATH_VARS CMAKE_INSTALL_DATADIR)
write_basic_package_version_file(wordhall-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS wordhall_engine EXPORT wordhall-targets COMPONENT library
        INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/wordhall")
install(DIRECTORY "${WORDHALL_INSTALLED_HEADERS}/engine"
        DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/wordhall" COMPONENT library)
install(EXPORT wordhall-targets NAMESPACE wordhall:: DESTINATION "${package_folder}" COMPONENT library)
install(FILES "${PROJECT_BINARY_DIR}/wordhall-config.cmake"
              "${PROJECT_BINARY_DIR}/wordhall-config-version.cmake"
        DESTINATION "${package_folder}" COMPONENT library)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Wordhall authors" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Host, play and solve crossword games and Boggle")
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME wordhall)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS wordnet-base)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "The program, its default dictionary and its manual.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libwordhall-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "wordhall (= ${PROJECT_VERSION}), libexpected-dev, \
libfmt-dev, libssl-dev, libutf8proc-dev, libxxhash-dev, nlohmann-json3-dev, pkg-config")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "The engine as a static library, with its headers.")
include(CPack)

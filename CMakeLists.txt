cmake_minimum_required(VERSION 3.25)
project(wordhall VERSION 0.1.0 LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(WORDHALL_TESTS "Build the tests" ON)
option(WORDHALL_WERROR "Treat compiler warnings as errors" OFF)
set(WORDHALL_SANITIZERS "" CACHE STRING "Value for -fsanitize=, such as address,undefined")

include(GNUInstallDirs)
file(RELATIVE_PATH WORDHALL_DATA_FROM_BIN
  "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/wordhall")
include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(engine)
add_subdirectory(platform)
add_subdirectory(protocol)
add_subdirectory(bots)
add_subdirectory(cli)
include(cmake/DefaultDictionary.cmake)

if(WORDHALL_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

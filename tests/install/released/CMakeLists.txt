# A program as a user of an earlier release wrote it. tests/install/check builds it against the
# installed library.
cmake_minimum_required(VERSION 3.25)
project(released_names LANGUAGES CXX)

find_package(wordhall 0.1 REQUIRED)
file(GLOB sources *.cpp)
add_executable(released_names ${sources})
target_link_libraries(released_names PRIVATE wordhall::engine)

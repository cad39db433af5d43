cmake_minimum_required(VERSION 3.25)
project(best_move LANGUAGES CXX)

find_package(wordhall 0.1 REQUIRED)

add_executable(best_move best_move.cpp)
target_link_libraries(best_move PRIVATE wordhall::engine)
target_compile_definitions(best_move PRIVATE DICTIONARY="${wordhall_DICTIONARY}")

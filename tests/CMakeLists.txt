find_package(Catch2 CONFIG REQUIRED)

add_executable(wordhall_tests)
# The code under test is in the libraries, and optimising the tests would only slow their build.
target_compile_options(wordhall_tests PRIVATE $<$<CONFIG:Release>:-O0>)
wordhall_sources(wordhall_tests PLAIN engine bots properties reference fuzz/targets)
wordhall_sources(wordhall_tests PLAIN protocol service release)
wordhall_sources(wordhall_tests PLAIN support platform cli e2e)
wordhall_sources(wordhall_tests PLAIN .)
wordhall_link_fast_code_first(wordhall_tests)
target_include_directories(wordhall_tests PRIVATE .)
target_link_libraries(wordhall_tests PRIVATE wordhall_cli Catch2::Catch2 rapidcheck SQLiteCpp
                      OpenSSL::SSL)
target_compile_definitions(wordhall_tests PRIVATE
  WORDHALL_BINARY="$<TARGET_FILE:wordhall>"
  WORDHALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  WORDHALL_HAS_WEB=$<IF:$<BOOL:${WORDHALL_WEB}>,true,false>
  WORDHALL_USES_SCOWL=$<NOT:$<BOOL:${WORDHALL_WORD_LIST}>>)
add_dependencies(wordhall_tests default_dictionary)

foreach(group tournament service e2e property engine platform protocol bots cli terminal release reference)
  add_test(NAME ${group} COMMAND wordhall_tests "[${group}]" --warn NoAssertions)
  set_tests_properties(${group} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77
                       FAIL_REGULAR_EXPRESSION "No test cases matched")
endforeach()

if(WORDHALL_WEB)
  add_test(NAME browser COMMAND "${WORDHALL_NPM}" test WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/web")
  set_tests_properties(browser PROPERTIES TIMEOUT 1200 PROCESSORS 2
                       ENVIRONMENT "WORDHALL=$<TARGET_FILE:wordhall>")
endif()

# A sanitized library cannot be linked into a plain program.
if(NOT WORDHALL_SANITIZERS)
  add_test(NAME install COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/install/check" "${PROJECT_BINARY_DIR}")
endif()

# The install test builds these for itself. This target shows them, and the old names, to lint.
add_library(wordhall_released_names OBJECT EXCLUDE_FROM_ALL)
wordhall_sources(wordhall_released_names PLAIN install/released)
wordhall_use_installed_headers(wordhall_released_names)

add_test(NAME scripts COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/scripts/check-folders")
if(NOT WORDHALL_WORD_LIST)
  add_test(NAME manual COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/scripts/check-manual" "$<TARGET_FILE:wordhall>")
endif()
add_test(NAME trainer COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/scripts/train-net" "$<TARGET_FILE:wordhall>")
set_tests_properties(trainer PROPERTIES SKIP_RETURN_CODE 77)

#define CATCH_CONFIG_RUNNER
#include <cstdlib>
#include <iostream>
#include <string_view>

#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#include <catch2/catch.hpp>
#endif

int main(int argc, char** argv) {
  constexpr int kSkipped = 77;
  if (argc > 1 && std::string_view(argv[1]) == "[reference]" &&
      std::getenv("WORDHALL_REFERENCE_DIR") == nullptr) {
    std::cout << "Skipped: WORDHALL_REFERENCE_DIR is not set.\n";
    return kSkipped;
  }
  // Properties see the same cases on every run, unless scripts/fuzz chooses others.
  setenv("RC_PARAMS", "seed=1 max_success=60", 0);
  // Catch2 exits with its count of failures, which could pass for a skip.
  return Catch::Session().run(argc, argv) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

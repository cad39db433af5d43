// libFuzzer's entry points. WORDHALL_FUZZ names the target, and its samples are first written to
// the folder WORDHALL_FUZZ_CORPUS, if that is set. With no such target, it lists them.
#include <iostream>

#include "fuzz/targets/targets.hpp"
#include "platform/places.hpp"

namespace {

const wordhall::fuzz::Target* chosen = nullptr;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
  using namespace wordhall;
  for (const fuzz::Target& target : fuzz::targets()) {
    if (target.name == environment("WORDHALL_FUZZ")) chosen = &target;
  }
  if (chosen == nullptr) {
    for (const fuzz::Target& target : fuzz::targets()) std::cout << target.name << '\n';
    std::exit(0);
  }
  const Path corpus = environment("WORDHALL_FUZZ_CORPUS");
  if (corpus.empty()) return 0;
  for (int number = 0; const std::string& sample : chosen->samples())
    assure(write_file(corpus / fmt::format("sample-{}", ++number), sample));
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  std::ignore = chosen->read({bytes, size});
  return 0;
}
// NOLINTEND(readability-identifier-naming)

#include "engine/base/quick_random.hpp"
#include "fuzz/targets/targets.hpp"
#include "support/test.hpp"

namespace wordhall::test {

// A taste of what scripts/fuzz does at length.
TEST_CASE("each parser takes its samples, and survives their being cut or spoilt", "[property]") {
  QuickRandom random(1, 0);
  for (const fuzz::Target& target : fuzz::targets()) {
    for (const std::string& sample : target.samples()) {
      CAPTURE(target.name, sample);
      CHECK(message_of(target.read(sample)) == "ok");
      for (int trial = 0; trial < 10 && !sample.empty(); ++trial) {
        const int place = random.below(static_cast<int>(sample.size()));
        std::string spoilt = sample;
        spoilt[place] = static_cast<char>(random.below(256));
        CHECK_NOTHROW(target.read(spoilt));
        CHECK_NOTHROW(target.read(sample.substr(0, place)));
      }
    }
  }
}

}  // namespace wordhall::test

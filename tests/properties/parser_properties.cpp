#include <rapidcheck.h>
#include <rapidcheck/detail/Configuration.h>

#include "engine/base/quick_random.hpp"
#include "fuzz/targets/targets.hpp"
#include "platform/places.hpp"
#include "support/test.hpp"

namespace wordhall::test {
namespace {

std::uint64_t seed_of_run() { return rc::detail::configuration().testParams.seed; }

}  // namespace

TEST_CASE("the parsers' samples are spoilt by the seed that the run was given", "[property]") {
  const std::string given = environment("RC_PARAMS") + ' ';
  if (given.find("seed=") == std::string::npos) {
    SUCCEED();
    return;
  }
  CHECK(given == Containing{fmt::format("seed={} ", seed_of_run())});
}

// A taste of what scripts/fuzz does at length.
TEST_CASE("each parser takes its samples, and survives their being cut or spoilt", "[property]") {
  QuickRandom random(seed_of_run(), 0);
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

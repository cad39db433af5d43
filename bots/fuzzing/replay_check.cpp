#include "bots/fuzzing/check.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::fuzzing {
namespace {

// A game restored from its stored events, as after a restart, is the game that was played.
class ReplayCheck final : public Check {
 public:
  explicit ReplayCheck(const Table& table)
      : Check(table), restored_(table.subject.open(table.setup)) {}

  Result<> hear(const Events& events, const Snapshot& after) override {
    for (const protocol::EventBody& event : events) {
      const std::string row =
          protocol::encode_stored(protocol::TableEvent{.seq = ++stored_, .body = event});
      const auto read = WH_TRY(located(row, protocol::decode_stored<protocol::TableEvent>(row)));
      WH_TRY(located(row, restored_->restore(read.body)));
    }
    if (Snapshot::of(*restored_) == after) return {};
    return fail("", "replaying the stored events gives another game");
  }

 private:
  std::unique_ptr<RuleBook> restored_;
  int stored_ = 0;
};

}  // namespace

std::unique_ptr<Check> replay_check(const Table& table) {
  return std::make_unique<ReplayCheck>(table);
}

}  // namespace wordhall::fuzzing

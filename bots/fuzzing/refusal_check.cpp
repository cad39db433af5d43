#include "bots/fuzzing/check.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::fuzzing {
namespace {

std::string as_stored(const Events& events) {
  std::string rows;
  for (const protocol::EventBody& event : events)
    rows += protocol::encode_stored(protocol::TableEvent{.seq = 1, .body = event});
  return rows;
}

// A refused action changes nothing, then or later: a twin game that never hears of it stays alike.
class RefusalCheck final : public Check {
 public:
  explicit RefusalCheck(const Table& table) : Check(table), twin_(table.subject.open(table.setup)) {
    twin_->begin();
  }

  Result<> judge(const Attempt& attempt) override {
    if (!attempt.events) {
      if (attempt.before == attempt.after) return {};
      return fail("", "the action was refused ({}), yet the game has changed",
                  attempt.events.error().code);
    }
    const Action& action = attempt.action;
    const Result<Events> events = twin_->act(action.seat, action.command, action.penalties);
    if (events && as_stored(*events) == as_stored(*attempt.events)) return {};
    return fail("", "the action turns out otherwise in the same game without the refused ones");
  }

  Result<> inspect(const Snapshot& now) override {
    if (Snapshot::of(*twin_) == now && twin_->gcg() == table().game.gcg()) return {};
    return fail("", "the game differs from the same game without the refused actions");
  }

 private:
  std::unique_ptr<RuleBook> twin_;
};

}  // namespace

std::unique_ptr<Check> refusal_check(const Table& table) {
  return std::make_unique<RefusalCheck>(table);
}

}  // namespace wordhall::fuzzing

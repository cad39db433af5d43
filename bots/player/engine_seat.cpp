#include "bots/player/external_engine.hpp"
#include "bots/player/seat.hpp"
#include "engine/base/text.hpp"

namespace wordhall {
namespace {

class EngineSeat final : public BotSeat {
 public:
  EngineSeat(protocol::Session& session, const BotSettings& settings,
             std::shared_ptr<const Rules> rules)
      : session_(session),
        settings_(settings),
        engine_(*settings.engine),
        rules_(std::move(rules)) {}
  EngineSeat(const EngineSeat&) = delete;
  EngineSeat& operator=(const EngineSeat&) = delete;
  ~EngineSeat() override { withdraw_question(); }

  void observe(const protocol::TableMirror& table) override {
    const auto* game = table.game_as<protocol::CrosswordView>();
    if (game == nullptr) return;
    const crossword::Event& event = game->last_event();
    context_.observe(event, rules_->alphabet());
    // Asked the same again, it would answer the same.
    const auto* withdrawn = std::get_if<event::Withdrawn>(&event);
    if (withdrawn != nullptr && withdrawn->seat == table.seat() && !withdrawn->turn_lost)
      must_pass_ = true;
  }

  std::optional<Time> act(const protocol::TableMirror& table) override {
    if (asked_turn_ != table.players().turns_taken) withdraw_question();
    if (!table.has_turn()) return std::nullopt;
    const Time now = std::chrono::steady_clock::now();
    if (!asked_turn_ && engine_.is_thinking()) return now + kGlance;  // About another table.
    const Result<bool> moved = try_to_move(table);
    if (moved && !*moved) return now;
    asked_turn_.reset();
    if (!moved) resign(table, moved.error());
    return std::nullopt;
  }

 private:
  static constexpr std::chrono::milliseconds kGlance{10};

  // A late answer would be taken for the next one.
  void withdraw_question() {
    if (std::exchange(asked_turn_, std::nullopt)) engine_.stop();
  }

  // False while the engine thinks, so that the host is still listened to.
  Result<bool> try_to_move(const protocol::TableMirror& table) {
    const auto* game = table.game_as<protocol::CrosswordView>();
    if (game == nullptr || table.info().players.size() != 2)
      return fail("refused", "an engine plays only two-player crossword games");
    std::optional<std::string> answer;
    if (std::exchange(must_pass_, false)) answer = "-";
    if (!answer && !asked_turn_) {
      context_.lexicon = table.info().dictionary.name;
      context_.clocks = table.clocks();
      WH_TRY(engine_.ask(engine_question(*rules_, game->view(), context_)));
      asked_turn_ = table.players().turns_taken;
    }
    if (!answer && session_.client().wait(engine_.descriptor(), kGlance)) return false;
    if (!answer) answer = WH_TRY(engine_.await({}));
    if (!answer) return false;
    const auto reply = session_.ask(table.move_request(as_meant(*answer, *rules_, game->view())));
    if (reply || protocol::is_matter_of_timing(reply.error().code)) return true;
    engine_.stop();
    return fail("refused", "the engine's move {} was refused: {}", text::quote(*answer),
                reply.error().message);
  }

  void resign(const protocol::TableMirror& table, Error fault) {
    if (engine_.could_not_run()) fault.code = "cannot-start";
    settings_.remark(fmt::format("{}; resigning at table {}", fault.message, table.info().id));
    std::ignore = session_.ask(protocol::request::Resign{.table = table.info().id,
                                                         .fault = protocol::ErrorInfo::of(fault)});
  }

  protocol::Session& session_;
  const BotSettings& settings_;
  ExternalEngine& engine_;
  std::shared_ptr<const Rules> rules_;
  EngineContext context_;
  std::optional<int> asked_turn_;
  bool must_pass_ = false;
};

}  // namespace

std::unique_ptr<BotSeat> make_engine_seat(protocol::Session& session, const BotSettings& settings,
                                          const protocol::TableMirror& table) {
  return std::make_unique<EngineSeat>(session, settings, table.rules());
}

}  // namespace wordhall

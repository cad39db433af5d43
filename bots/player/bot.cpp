#include "bots/player/bot.hpp"

namespace wordhall {
namespace {

class Bot {
 public:
  Bot(protocol::Client& client, const BotSettings& settings)
      : client_(client), settings_(settings), table_(client.nick()) {}

  Result<> run() {
    WH_TRY(ask("sit"));
    for (;;) {
      const protocol::Notice notice = WH_TRY(table_.apply(WH_TRY(client_.next_notice())));
      if (std::holds_alternative<protocol::notice::Closing>(notice)) return {};
      if (std::holds_alternative<protocol::notice::NewTable>(notice)) WH_TRY(prepare());
      if (std::holds_alternative<protocol::notice::Turn>(notice)) WH_TRY(take_turn());
      if (const auto* event = std::get_if<Event>(&notice);
          event != nullptr && std::holds_alternative<event::Ended>(*event)) {
        if (settings_.on_game_over) settings_.on_game_over(table_);
        if (!table_.is_last_game()) WH_TRY(ask("sit"));
      }
    }
  }

 private:
  // A broken connection is left for the next notice to explain: the host may have said goodbye.
  Result<> ask(std::string_view type, const Json& fields = Json::object()) {
    const auto reply = client_.request(type, fields);
    if (reply || client_.broken()) return {};
    return tl::unexpected(reply.error());
  }

  Result<> prepare() {
    if (rules_ == table_.rules()) return {};
    strategy_.reset();
    rules_ = table_.rules();
    if (!settings_.lexicon.alphabet().same_letters(rules_->alphabet())) {
      return fail("wrong-tiles", "the table uses {} tiles, but the dictionary is for {} ones",
                  rules_->tiles.name(), settings_.lexicon.tiles().name());
    }
    strategy_ = make_strategy(settings_.level, *rules_, settings_.lexicon, *settings_.leaves);
    return {};
  }

  // A bot with a dictionary of its own may be refused, and then tries its next choices.
  Result<> take_turn() {
    constexpr int kMostTries = 100;
    if (!table_.view().has_turn()) return {};
    if (WH_TRY(offer(strategy_->choose(table_.view(), 1).front().move))) return {};
    const std::vector<Candidate> choices = strategy_->choose(table_.view(), kMostTries);
    for (const Candidate& choice : std::span(choices).subspan(1)) {
      if (WH_TRY(offer(choice.move))) return {};
    }
    WH_TRY(offer(Pass{}));
    return {};
  }

  // False if the move is to be replaced by another.
  Result<bool> offer(const Move& move) {
    const auto done = ask("move", table_.move_request(move));
    if (done) return true;
    const std::string& code = done.error().code;
    if (code == "unknown-words") return false;
    // Somebody resigned while the bot was thinking.
    if (code == "no-such-table" || code == "game-over" || code == "wrong-turn") return true;
    return tl::unexpected(done.error());
  }

  protocol::Client& client_;
  const BotSettings& settings_;
  protocol::TableMirror table_;
  std::shared_ptr<const Rules> rules_;
  std::unique_ptr<Strategy> strategy_;
};

}  // namespace

Result<> run_bot(protocol::Client& client, const BotSettings& settings) {
  return Bot(client, settings).run();
}

}  // namespace wordhall

#include "bots/player/bot.hpp"

#include <set>

#include "bots/strategy/letter_strategy.hpp"
#include "engine/crossword/scoring.hpp"
#include "engine/formats/notation.hpp"
#include "engine/movegen/leave_model.hpp"
#include "protocol/client/dictionary_fetch.hpp"

namespace wordhall {
namespace {

using protocol::TableMirror;

// The bot's side of one game.
class Seated {
 public:
  Seated(protocol::Session& session, BotSettings settings, std::shared_ptr<const Rules> rules)
      : session_(session),
        settings_(std::move(settings)),
        rules_(std::move(rules)),
        strategy_(make_strategy(settings_.level, *rules_, settings_.lexicon, *settings_.leaves)) {}

  void observe(const Event& event, std::optional<Seat> own) {
    if (const auto* offered = std::get_if<event::Offered>(&event))
      offered_ = offered->review.play.word;
    const auto* withdrawn = std::get_if<event::Withdrawn>(&event);
    if (withdrawn != nullptr && withdrawn->seat == own) avoid(offered_);
  }

  // A refusal means that the table has moved on, and the notice that follows will call this again.
  void act(const TableMirror& table, Seat seat) {
    for (const auto& [number, poll] : table.state().polls) {
      if (!poll.awaits(seat)) continue;
      std::ignore = session_.request(
          "vote",
          {{"table", table.info().id}, {"poll", number}, {"yes", agrees(poll, table, seat)}});
    }
    if (!table.has_turn()) return;
    if (turn_ != table.view().table.turns_taken) tries_ = 0;
    turn_ = table.view().table.turns_taken;
    while (is_refused_for_words(table)) {
    }
  }

 private:
  static constexpr int kMostTries = 20;

  static Word letters_of(const Placement& placement) {
    return ScoredWord{.word = placement}.letters();
  }

  void avoid(const Placement& placement) {
    refused_.insert(letters_of(placement));
    ++tries_;
  }

  [[nodiscard]] bool agrees(const protocol::Poll& poll, const TableMirror& table, Seat seat) const {
    if (poll.subject != "abort") return protocol::knows_words(settings_.lexicon, poll);
    const PublicState& state = table.view().table;
    const auto trails = [&](const Standing& other) {
      return &other == &state[seat] || other.score < state[seat].score;
    };
    return !rules_->table.rated ||
           !std::ranges::all_of(state.seats, trails);  // It does not give away a rated lead.
  }

  // Makes the best move that has not been refused before, or in the end passes.
  bool is_refused_for_words(const TableMirror& table) {
    const Move move = rules_->game == GameKind::kCrossword ? choose(table.view()) : Pass{};
    std::string notation = to_string(move, rules_->alphabet());
    if (rules_->game == GameKind::kLetters) {
      auto letter = choose_letter(*rules_, settings_.lexicon, table.view().table.board,
                                  settings_.level != Level::kGreedy);
      if (letter && tries_ > 0) letter->claim = Claim::kNone;
      if (letter) notation = to_string(*letter, rules_->alphabet());
    }
    const auto reply = session_.request("move", table.move_request(notation));
    if (reply || reply.error().code != "unknown-words") return false;
    const auto* placement = std::get_if<Placement>(&move);
    avoid(placement != nullptr ? *placement : Placement());
    return tries_ <= kMostTries;
  }

  Move choose(const View& view) {
    constexpr int kAlternatives = 500;
    if (tries_ >= kMostTries) return Pass{};
    for (const Candidate& choice : strategy_->choose(view, refused_.empty() ? 1 : kAlternatives)) {
      const auto* placement = std::get_if<Placement>(&choice.move);
      if (placement == nullptr || !refused_.contains(letters_of(*placement))) return choice.move;
    }
    return Pass{};
  }

  protocol::Session& session_;
  BotSettings settings_;
  std::shared_ptr<const Rules> rules_;
  std::unique_ptr<Strategy> strategy_;
  Placement offered_;
  std::set<Word> refused_;
  int turn_ = 0;
  int tries_ = 0;  // On that turn.
};

class Bot {
 public:
  Bot(protocol::Session& session, const BotSettings& settings)
      : session_(session), settings_(settings) {}

  Result<> run() {
    const bool has_match = session_.client().welcome().value("match", Json()) == true;
    if (session_.rejoin_games() == 0 && has_match && settings_.joins_match) {
      const auto seated = session_.request("sit");
      if (!seated && seated.error().code != "connection-lost")
        return tl::unexpected(seated.error());
    }
    for (;;) {
      const protocol::Session::Update update = WH_TRY(session_.next());
      if (std::holds_alternative<protocol::notice::Closing>(update.notice)) return {};
      if (update.message.value("event", Json()) == "invitation") {
        std::ignore =
            session_.request("accept", {{"table", update.message.value("table", Json())}});
      }
      if (update.table != nullptr) follow(update, *update.table);
    }
  }

 private:
  // A stored game may date from when the host had another dictionary, even in another language.
  [[nodiscard]] BotSettings settings_for(const TableMirror& table) const {
    BotSettings suited = settings_;
    const protocol::DictionaryInfo& used = table.info().dictionary;
    if (used.fingerprint == session_.client().dictionary().fingerprint) return suited;
    if (auto lexicon =
            protocol::obtain_dictionary(session_.client(), used, [](std::string_view) {})) {
      suited.lexicon = std::move(*lexicon);
      suited.leaves =
          std::make_shared<const LeaveModel>(LeaveModel::for_tiles(table.rules()->tiles));
    }
    return suited;
  }

  void follow(const protocol::Session::Update& update, const TableMirror& table) {
    const int id = table.info().id;
    if (update.message.at("event") == "table-closed") {
      games_.erase(id);
      const bool match_goes_on =
          table.info().number && table.view().table.ending && !table.is_last_game();
      if (match_goes_on && settings_.joins_match) std::ignore = session_.request("sit");
      return;
    }
    const std::optional<Seat> seat = table.view().seat;
    const bool caught_up = std::holds_alternative<protocol::notice::Turn>(update.notice);
    if (!seat && caught_up)
      std::ignore = session_.request("leave", {{"table", id}});  // It came too late to play.
    if (!seat) return;
    if (!games_.contains(id)) {
      BotSettings suited = settings_for(table);
      if (!suited.lexicon.alphabet().same_letters(table.rules()->alphabet())) return;
      games_.try_emplace(id, session_, std::move(suited), table.rules());
    }
    Seated& game = games_.at(id);
    if (const auto* event = std::get_if<Event>(&update.notice)) {
      game.observe(*event, seat);
      if (std::holds_alternative<event::Ended>(*event) && settings_.on_game_over)
        settings_.on_game_over(table);
    }
    if (caught_up) game.act(table, *seat);
  }

  protocol::Session& session_;
  const BotSettings& settings_;
  std::map<int, Seated> games_;
};

}  // namespace

Result<> run_bot(protocol::Session& session, const BotSettings& settings) {
  return Bot(session, settings).run();
}

}  // namespace wordhall

#include "bots/player/bot.hpp"

#include <map>

#include "bots/player/seat.hpp"
#include "engine/base/overloaded.hpp"
#include "engine/boggle/faces.hpp"
#include "platform/familiar_words.hpp"
#include "protocol/client/dictionary_fetch.hpp"

namespace wordhall {
namespace {

using protocol::TableMirror;
namespace notice = protocol::notice;
namespace request = protocol::request;

bool agrees(const protocol::Poll& poll, const TableMirror& table, Seat own,
            const Lexicon& lexicon) {
  if (poll.subject != protocol::PollSubject::kAbort) return protocol::knows_words(lexicon, poll);
  const Scoreboard& state = table.players();
  const auto trails = [&](const Standing& other) {
    return &other == &state[own] || other.score < state[own].score;
  };
  // It does not give away a rated lead.
  return !table.rules()->table.rated || !std::ranges::all_of(state.seats, trails);
}

class Bot {
 public:
  Bot(protocol::Session& session, const BotSettings& settings)
      : session_(session), settings_(settings) {}

  Result<> run() {
    const bool has_match = session_.client().welcome().match;
    if (session_.rejoin_games() == 0 && has_match && settings_.joins_match) {
      const auto seated = session_.ask(request::Sit());
      if (!seated && seated.error().code != "connection-lost")
        return tl::unexpected(seated.error());
    }
    for (;;) {
      keep_appointments();
      const protocol::Update update = WH_TRY(session_.next());
      if (update.is<notice::Closing>()) return {};
      if (const auto* invitation = update.as<notice::Invitation>())
        std::ignore = session_.ask(request::Accept{.table = invitation->listing.table});
      if (update.table != nullptr) WH_TRY(follow(update, *update.table));
    }
  }

 private:
  struct Game {
    Lexicon lexicon;
    std::unique_ptr<BotSeat> seat;
    std::optional<BotSeat::Time> appointment;
  };

  // Returns once the host has something to say.
  void keep_appointments() {
    for (;;) {
      const auto time_of = [](const auto& entry) {
        return entry.second.appointment.value_or(BotSeat::Time::max());
      };
      const auto first = std::ranges::min_element(games_, {}, time_of);
      if (first == games_.end() || time_of(*first) == BotSeat::Time::max()) return;
      const auto wait = std::chrono::ceil<std::chrono::milliseconds>(
          time_of(*first) - std::chrono::steady_clock::now());
      if (session_.client().wait({}, std::max(wait, std::chrono::milliseconds(0)))) return;
      act(first->second, *session_.table(first->first));
    }
  }

  // A stored game may date from when the host had another dictionary, even in another language.
  [[nodiscard]] Knowledge knowledge_for(const TableMirror& table) const {
    const protocol::DictionaryInfo& used = table.info().dictionary;
    if (used.fingerprint == session_.client().dictionary().fingerprint) return settings_.knowledge;
    const auto lexicon =
        protocol::obtain_dictionary(session_.client(), used, [](std::string_view) {});
    if (!lexicon) return settings_.knowledge;
    return {.lexicon = *lexicon,
            .values = builtin_values(table.rules()->tiles, *lexicon),
            .familiarity = Familiarity(*lexicon, {})};
  }

  Result<> take_seat(const TableMirror& table) {
    Knowledge knowledge = knowledge_for(table);
    if (!knowledge.lexicon.alphabet().same_letters(table.rules()->alphabet())) return {};
    Game game{.lexicon = knowledge.lexicon};
    knowledge.lexicon = words_to_offer(*table.rules(), knowledge.lexicon);
    game.seat = WH_TRY(seat_for(table, std::move(knowledge)));
    games_[table.info().id] = std::move(game);
    return {};
  }

  Result<std::unique_ptr<BotSeat>> seat_for(const TableMirror& table, Knowledge knowledge) {
    using Made = Result<std::unique_ptr<BotSeat>>;
    if (settings_.engine != nullptr) return make_engine_seat(session_, settings_, table);
    return match(
        table.game(),
        [&](const protocol::CrosswordView& game) -> Made {
          knowledge.values = knowledge.values.under(game.rules());
          return make_crossword_seat(session_, settings_, table, std::move(knowledge));
        },
        [&](const protocol::LettersView&) -> Made {
          return make_letters_seat(session_, settings_, std::move(knowledge));
        },
        [&](const protocol::BoggleView&) -> Made {
          WH_TRY(respell_for_dice(knowledge));
          return make_boggle_seat(session_, settings_, std::move(knowledge));
        });
  }

  Result<> respell_for_dice(Knowledge& knowledge) {
    Lexicon& for_dice = spelled_for_dice_[knowledge.lexicon.fingerprint()];
    if (for_dice.file().empty()) for_dice = WH_TRY(boggle::letter_by_letter(knowledge.lexicon));
    knowledge.lexicon = for_dice;
    if (for_dice.has_tiers()) knowledge.familiarity = Familiarity(for_dice, {});
    return {};
  }

  void act(Game& game, const TableMirror& table) {
    const Seat own = table.seat().value_or(Seat{});
    for (const auto& [number, poll] : table.state().polls) {
      if (!poll.awaits(own)) continue;
      std::ignore = session_.ask(request::Vote{
          .table = table.info().id, .poll = number, .yes = agrees(poll, table, own, game.lexicon)});
    }
    game.appointment = game.seat->act(table);
  }

  Result<> follow(const protocol::Update& update, const TableMirror& table) {
    const int id = table.info().id;
    if (update.is<notice::TableClosed>()) {
      games_.erase(id);
      const bool match_goes_on = table.info().number && table.has_ended() && !table.is_last_game();
      if (match_goes_on && settings_.joins_match) std::ignore = session_.ask(request::Sit());
      return {};
    }
    const std::optional<Seat> own = table.seat();
    const bool caught_up = update.has_caught_up();
    if (!own && caught_up)
      std::ignore = session_.ask(request::Leave{.table = id});  // It came too late to play.
    if (!own) return {};
    if (update.is<notice::Undone>()) games_.erase(id);  // What it has worked out no longer holds.
    if (!games_.contains(id)) WH_TRY(take_seat(table));
    const auto game = games_.find(id);
    if (game == games_.end()) return {};

    if (const auto* event = update.as<protocol::TableEvent>();
        event != nullptr && protocol::is_of_game(event->body))
      game->second.seat->observe(table);
    if (update.is<notice::Ended>() && settings_.on_game_over) settings_.on_game_over(table);
    if (caught_up) act(game->second, table);
    return {};
  }

  protocol::Session& session_;
  const BotSettings& settings_;
  std::map<int, Game> games_;
  std::map<std::string, Lexicon> spelled_for_dice_;  // By the fingerprint of the original.
};

}  // namespace

Result<> run_bot(protocol::Session& session, const BotSettings& settings) {
  return Bot(session, settings).run();
}

}  // namespace wordhall

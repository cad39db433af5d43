#include "cli/display/narrator.hpp"

#include <fmt/ranges.h>

#include "cli/display/board_view.hpp"
#include "cli/display/columns.hpp"
#include "cli/display/game_display.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/rule_changes.hpp"
#include "cli/display/table_view.hpp"
#include "engine/base/overloaded.hpp"
#include "engine/crossword/review.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/client/board_position.hpp"
#include "protocol/client/replay.hpp"

namespace wordhall::cli {
namespace {

namespace notice = protocol::notice;
using protocol::PollSubject;
using protocol::TableMirror;

std::string score_line_text(const TableMirror& table, const ScoreLine& line) {
  int nick_width = 0;
  for (const std::string& nick : table.info().players)
    nick_width = std::max(nick_width, text::width(nick));
  return fmt::format("{}  {} {:>+4} {:>5}\n", pad(line.nick, nick_width), pad(line.what, 24),
                     line.points, line.total);
}

// Has a case for each event that is no line of the score sheet.
class EventNarrator {
 public:
  EventNarrator(const TableMirror& table, bool colour) : table_(table), colour_(colour) {}

  std::string operator()(const notice::Started& /*started*/) const {
    const auto& info = table_.info();
    std::string terms;
    for (const std::string& term : handicaps_in_words(table_.rules()->table)) terms += term + '\n';
    return fmt::format("\nGame {}{} begins. Order of play: {}.\n{}Shuffle hash: {}\n",
                       info.number.value_or(info.id),
                       info.games > 1 ? fmt::format(" of {}", info.games.value_or(0)) : "",
                       fmt::join(info.players, ", "), terms, info.shuffle_hash);
  }

  std::string operator()(const notice::Ended& /*ended*/) const {
    const auto position = protocol::board_position(table_);
    const std::string board =
        position ? draw_board(*table_.rules(), position->board, position->last_play, colour_) + '\n'
                 : "";
    return fmt::format("\n{}{}\n{}\n", board, why_it_ended(table_), result_of(table_.outcome()));
  }

  std::string operator()(const notice::Resigned& e) const {
    if (e.reason == EndReason::kTime) return says(e.by, "loses on time");
    return says(e.by, e.reason == EndReason::kLeft ? "has left the game" : "resigns");
  }

  std::string operator()(const notice::Penalised& e) const {
    return says(e.by, "will miss a turn for the failed challenge");
  }

  std::string operator()(const notice::PhaseChanged& e) const {
    return fmt::format("The game is {}.\n", protocol::kPhases.name(e.phase));
  }

  std::string operator()(const notice::PollOpened& e) const {
    if (is_about_words(e.subject)) return "";
    return says(e.by, "asks to " + request_in_words(e.subject));
  }

  std::string operator()(const notice::Undone& e) const {
    return says(e.by, "takes back their last move, and plays again");
  }

  std::string operator()(const notice::Voted& e) const {
    if (e.subject == PollSubject::kChallenge) return e.yes ? "" : says(e.by, "challenges");
    if (e.subject == PollSubject::kCheck || e.subject == PollSubject::kKeep) return "";
    return says(e.by, e.yes ? "votes yes" : "votes no");
  }

  std::string operator()(const notice::PollClosed& e) const {
    if (e.yes) return "";
    const auto* game = table_.game_as<protocol::CrosswordView>();
    if (e.subject == PollSubject::kApprove && game != nullptr &&
        crossword::dictionary_judges(game->rules(), game->view().table))
      return "The game is rated, so the dictionary decides.\n";
    if (is_about_words(e.subject)) return "";
    std::string why =
        table_.rules()->table.slow ? "not everyone said yes" : "not everyone said yes in time";
    if (const auto objector = table_.objector_to(e.poll))
      why = table_.nick_of(*objector) + " said no";
    return fmt::format("The request to {} has failed: {}.\n",
                       protocol::kPollSubjects.name(e.subject), why);
  }

  std::string operator()(const notice::Offered& e) const {
    if (e.question == Question::kCheck) return "";  // That check is silent.
    return says(e.by, fmt::format("lays {} for {}", e.move, e.score));
  }

  std::string operator()(const notice::Asked& e) const {
    const auto offered =
        protocol::board_position(table_).value_or(protocol::BoardPosition()).offered;
    if (e.challenger || !offered) return "The others now vote on it.\n";
    if (e.question == Question::kKeep) return "";
    return says({.seat = table_.players().to_move},
                fmt::format("lays {}, which somebody's dictionary doubts",
                            to_string(Move(offered->word), table_.rules()->alphabet())));
  }

  std::string operator()(const notice::Withdrawn& e) const {
    return says(e.by,
                e.turn_lost ? "takes the play back and loses the turn" : "takes the play back");
  }

  std::string operator()(const notice::Lettered& e) const {
    std::string_view letter = e.move;
    const std::string_view square = text::take_token(letter);
    return says(e.by, fmt::format("puts {} on {}", letter, square));
  }

  // A player is shown the grid with their prompt.
  std::string operator()(const notice::Rolled& /*rolled*/) const {
    return table_.has_turn() ? "" : display_of(*table_.rules()).draw(table_, colour_, "").substr(1);
  }

  std::string operator()(const notice::Found& e) const {
    return e.secret ? says(e.by, "finds " + e.secret->word) : "";
  }

  std::string operator()(const notice::Finished& e) const { return says(e.by, "has finished"); }

  std::string operator()(const notice::Tallied& e) const {
    std::string lines = fmt::format("{} scores {}: {}\n", table_.nick_of(e.by.seat), e.points,
                                    fmt::join(e.words, " "));
    if (!e.shared.empty())
      lines += fmt::format("  Cancelled, as others found them too: {}\n", fmt::join(e.shared, " "));
    return lines;
  }

  std::string operator()(const auto& /*other*/) const { return ""; }

 private:
  [[nodiscard]] std::string says(const protocol::SeatedPlayer& who, std::string_view what) const {
    return fmt::format("{} {}.\n", table_.nick_of(who.seat), what);
  }

  const TableMirror& table_;
  bool colour_;
};

std::string narrate_presence(const notice::Presence& presence) {
  if (!presence.status) return "";
  const std::string waiting =
      presence.free_seats > 0
          ? fmt::format(" Waiting for {}.", text::counted(presence.free_seats, "more player"))
          : "";
  const auto phrase = [&]() -> std::string {
    using enum protocol::PresenceStatus;
    switch (*presence.status) {
      case kSeated: return "sits down." + waiting;
      case kLeft: return "leaves." + waiting;
      case kAway: return "is away. The seat is kept.";
      case kDeclined: return "declines.";
      case kSilent: return "did not answer.";
      case kAgreed: return "accepts the settings.";
      default: return fmt::format("is {}.", protocol::kPresenceStatuses.name(*presence.status));
    }
  };
  return presence.player + ' ' + phrase() + '\n';
}

}  // namespace

std::string narrate(const protocol::Update& update, bool colour) {
  return match(
      update.notice,
      [&](const protocol::TableEvent& event) -> std::string {
        if (update.table == nullptr) return "";
        if (const auto line = score_line(update)) return score_line_text(*update.table, *line);
        return std::visit(EventNarrator(*update.table, colour), event.body);
      },
      [](const notice::Presence& presence) { return narrate_presence(presence); },
      [](const notice::Chat& chat) {
        if (chat.to) return fmt::format("<{} to {}> {}\n", chat.from, *chat.to, chat.text);
        return fmt::format("<{}{}> {}\n", chat.from, chat.table ? "" : " to all", chat.text);
      },
      [](const notice::Closing& closing) {
        return fmt::format("The host has {}: {}.\n", closing.removed ? "hung up" : "closed",
                           closing.reason);
      },
      [](const notice::Invitation& invitation) {
        return describe_invitation(invitation) +
               fmt::format("Type accept {0} or decline {0}.\n", invitation.listing.table);
      },
      [](const notice::Rated& rated) { return describe_ratings(rated.ratings); },
      [](const notice::Shown& shown) {
        return fmt::format("{0} shows you game {1}. Type replay {1}.\n", shown.from, shown.game);
      },
      [](const notice::Analysed& analysed) {
        if (!analysed.error)
          return fmt::format("Game {0} is analysed. Type analyze {0}.\n", analysed.game);
        return fmt::format("Game {} could not be analysed: {}.\n", analysed.game,
                           analysed.error->message);
      },
      [](const auto&) { return std::string(); });
}

std::optional<ScoreLine> score_line(const protocol::Update& update) {
  const auto* event = update.as<protocol::TableEvent>();
  if (event == nullptr || update.table == nullptr) return {};
  const TableMirror& table = *update.table;
  const auto line = [&](const protocol::SeatedPlayer& by, std::string what, int points) {
    return std::optional(ScoreLine{.nick = table.nick_of(by.seat),
                                   .what = std::move(what),
                                   .points = points,
                                   .total = table.players()[by.seat].score,
                                   .event = event->seq});
  };
  return match(
      event->body, [&](const notice::Played& e) { return line(e.by, e.move, e.score); },
      [&](const notice::Exchanged& e) {
        const std::string tiles = e.secret ? e.secret->returned : text::counted(e.count, "tile");
        return line(e.by, (table.rules()->exchanges ? "exchanges " : "passes, swaps ") + tiles, 0);
      },
      [&](const notice::Passed& e) {
        constexpr std::array kHow = {"passes", "runs out of time", "misses a turn"};
        return line(e.by, kHow[static_cast<std::size_t>(e.cause)], 0);
      },
      [&](const notice::Penalised& e) {
        const char* what = e.offence == Offence::kOvertime ? "overtime" : "failed challenge";
        return e.loses_turn ? std::nullopt : line(e.by, what, e.points);
      },
      [&](const notice::Judged& e) {
        const Alphabet& alphabet = table.rules()->alphabet();
        const std::string word = alphabet.spell(alphabet.read_word(e.word).value_or(Word()));
        return line(e.by, word + (e.points > 0 ? "" : " is refused"), e.points);
      },
      [&](const notice::RackScored& e) {
        return line(e.by, (e.went_out ? "goes out, gains " : "is left with ") + e.tiles, e.points);
      },
      [](const auto&) { return std::optional<ScoreLine>(); });
}

Result<ReplayPosition> position_after(std::span<const protocol::Notice> notices, int turn,
                                      bool colour) {
  ReplayPosition position;
  position.table =
      WH_TRY(protocol::table_after_turn(notices, turn, [&](const protocol::Update& update) {
        position.story += narrate(update, colour);
      }));
  return position;
}

}  // namespace wordhall::cli

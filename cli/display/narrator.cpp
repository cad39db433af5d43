#include "cli/display/narrator.hpp"

#include <fmt/ranges.h>

#include "cli/display/board_view.hpp"
#include "cli/display/boggle_words.hpp"
#include "cli/display/columns.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/display/table_view.hpp"
#include "engine/base/overloaded.hpp"
#include "engine/crossword/review.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::cli {
namespace {

using protocol::TableMirror;

std::string ledger_line(const TableMirror& table, const LedgerEntry& entry) {
  int nick_width = 0;
  for (const std::string& nick : table.info().players)
    nick_width = std::max(nick_width, text::width(nick));
  return fmt::format("{}  {} {:>+4} {:>5}\n", pad(table.nick_of(entry.seat), nick_width),
                     pad(entry.what, 24), entry.points, table.view().table[entry.seat].score);
}

std::string narrate_start(const TableMirror& table) {
  const auto& info = table.info();
  return fmt::format("\nGame {}{} begins. Order of play: {}.\nShuffle hash: {}\n",
                     info.number.value_or(info.id),
                     info.games > 1 ? fmt::format(" of {}", info.games.value_or(0)) : "",
                     fmt::join(info.players, ", "), info.shuffle_hash);
}

std::string narrate_end(const TableMirror& table, bool colour) {
  const std::string board =
      table.boggle()
          ? ""
          : draw_board(*table.rules(), table.view().table.board, table.last_play(), colour) + '\n';
  return fmt::format("\n{}{}\n{}\n", board, why_it_ended(table), result_of(table.outcome()));
}

std::string narrate_event(const Event& event, const TableMirror& table, bool colour) {
  if (const auto entry = ledger_entry(event, table)) return ledger_line(table, *entry);
  const Alphabet& alphabet = table.rules()->alphabet();
  const auto notation = [&](const Play& play) { return to_string(Move(play.word), alphabet); };
  const auto says = [&](Seat seat, std::string_view what) {
    return fmt::format("{} {}.\n", table.nick_of(seat), what);
  };
  return match(
      event, [&](const event::Started&) { return narrate_start(table); },
      [&](const event::Resigned& e) {
        if (e.reason == EndReason::kTime) return says(e.seat, "loses on time");
        return says(e.seat, e.reason == EndReason::kLeft ? "has left the game" : "resigns");
      },
      [&](const event::Offered& e) {
        if (e.review.question == Question::kCheck) return std::string();  // That check is silent.
        return says(e.seat, fmt::format("lays {} for {}", notation(e.review.play), e.review.score));
      },
      [&](const event::Asked& e) {
        const auto& review = table.view().table.review;
        if (e.challenger || !review) return std::string("The others now vote on it.\n");
        if (e.question == Question::kKeep) return std::string();
        return says(
            table.view().table.to_move,
            fmt::format("lays {}, which somebody's dictionary doubts", notation(review->play)));
      },
      [&](const event::Withdrawn& e) {
        return says(e.seat,
                    e.turn_lost ? "takes the play back and loses the turn" : "takes the play back");
      },
      [&](const event::Penalised& e) {
        return says(e.seat, "will miss a turn for the failed challenge");
      },
      [&](const event::Lettered& e) {
        return says(e.seat,
                    fmt::format("puts {} on {}", alphabet.label(e.letter), to_string(e.at)));
      },
      [&](const event::Ended&) { return narrate_end(table, colour); },
      [](const auto&) { return std::string(); });
}

std::string narrate_boggle(const Json& message, const protocol::BoggleRound& round,
                           bool is_player) {
  const std::string kind = message.value("event", "");
  const std::string player = text::printable(message.value("player", ""));
  const auto words = [&](const char* key) {
    return text::printable(fmt::to_string(
        fmt::join(json::strings(message, key).value_or(std::vector<std::string>()), " ")));
  };
  if (kind == "rolled" && !is_player) return draw_grid(round.puzzle.grid, round.faces.alphabet());
  if (kind == "found" && message.contains("word"))
    return fmt::format("{} finds {}.\n", player, text::printable(message.value("word", "")));
  if (kind == "finished") return player + " has finished.\n";
  if (kind != "tallied") return "";
  return fmt::format("{} scores {}: {}\n", player, message.value("points", 0), words("words")) +
         (words("shared").empty()
              ? ""
              : "  Cancelled, as others found them too: " + words("shared") + '\n');
}

std::string narrate_presence(const protocol::notice::Presence& presence) {
  const std::string waiting =
      presence.free_seats > 0
          ? fmt::format(" Waiting for {}.", text::counted(presence.free_seats, "more player"))
          : "";
  const std::map<std::string_view, std::string> phrases = {
      {"seated", "sits down." + waiting},     {"left", "leaves." + waiting},
      {"away", "is away. The seat is kept."}, {"declined", "declines."},
      {"silent", "did not answer."},          {"agreed", "accepts the settings."}};
  const auto phrase = phrases.find(presence.status);
  return presence.nick + ' ' +
         (phrase == phrases.end() ? "is " + presence.status + '.' : phrase->second) + '\n';
}

std::string narrate_other(const Json& message) {
  const auto field = [&](const char* key) { return text::printable(message.value(key, "")); };
  const std::string kind = field("event");
  const std::string subject = field("subject");
  const bool yes = message.value("yes", false);
  if (kind == "invitation")
    return describe_invitation(message) +
           fmt::format("Type accept {0} or decline {0}.\n", message.value("table", 0));
  if (kind == "rated") return describe_ratings(message.at("ratings"));
  if (kind == "shown")
    return fmt::format("{0} shows you game {1}. Type replay {1}.\n", field("from"),
                       message.value("game", 0));
  if (kind == "analysis" && message.contains("error"))
    return fmt::format("Game {} could not be analysed: {}.\n", message.value("game", 0),
                       text::printable(message.at("error").value("message", "")));
  if (kind == "analysis")
    return fmt::format("Game {0} is analysed. Type analyze {0}.\n", message.value("game", 0));
  if (kind == "phase") return fmt::format("The game is {}.\n", field("phase"));
  if (kind == "poll" && message.at("words").empty())
    return fmt::format("{} asks to {} the game.\n", field("player"), subject);
  if (kind == "voted" && subject == "challenge")
    return yes ? "" : field("player") + " challenges.\n";
  if (kind == "voted" && subject != "check" && subject != "keep")
    return fmt::format("{} votes {}.\n", field("player"), yes ? "yes" : "no");
  return "";
}

std::string narrate_failed_poll(const Json& message, const TableMirror& table) {
  if (message.value("event", "") != "poll-closed" || message.value("yes", false)) return "";
  const std::string subject = text::printable(message.value("subject", ""));
  if (subject == "approve" && dictionary_judges(*table.rules(), table.view().table))
    return "The game is rated, so the dictionary decides.\n";
  if (protocol::kQuestions.parse("", subject)) return "";
  const auto& objectors = table.state().objectors;
  const auto objector = objectors.find(message.value("poll", 0));
  std::string why =
      table.rules()->table.slow ? "not everyone said yes" : "not everyone said yes in time";
  if (objector != objectors.end()) why = table.nick_of(objector->second) + " said no";
  return fmt::format("The request to {} has failed: {}.\n", subject, why);
}

}  // namespace

std::string narrate(const protocol::Session::Update& update, bool colour) {
  return match(
      update.notice,
      [&](const Event& event) { return narrate_event(event, *update.table, colour); },
      [](const protocol::notice::Presence& presence) { return narrate_presence(presence); },
      [&](const protocol::notice::Chat& chat) {
        if (!chat.to.empty()) return fmt::format("<{} to {}> {}\n", chat.from, chat.to, chat.text);
        return fmt::format("<{}{}> {}\n", chat.from, update.table != nullptr ? "" : " to all",
                           chat.text);
      },
      [&](const protocol::notice::Closing& closing) {
        return fmt::format("The host has {}: {}.\n",
                           update.message.contains("removed") ? "hung up" : "closed",
                           closing.reason);
      },
      [&](const protocol::notice::Other&) {
        std::string told = narrate_other(update.message);
        if (update.table == nullptr) return told;
        told += narrate_failed_poll(update.message, *update.table);
        const auto& round = update.table->boggle();
        return round ? told + narrate_boggle(update.message, *round, update.table->has_turn())
                     : told;
      },
      [](const auto&) { return std::string(); });
}

std::optional<LedgerEntry> ledger_entry(const Event& event, const TableMirror& table) {
  const Alphabet& alphabet = table.rules()->alphabet();
  const auto entry = [](Seat seat, std::string what, int points) {
    return std::optional(LedgerEntry{.seat = seat, .what = std::move(what), .points = points});
  };
  return match(
      event,
      [&](const event::Played& e) {
        return entry(e.seat, to_string(Move(e.play.word), alphabet), e.score);
      },
      [&](const event::Exchanged& e) {
        const std::string tiles = e.returned.faces ? alphabet.write(*e.returned.faces)
                                                   : text::counted(e.returned.count, "tile");
        return entry(e.seat, (table.rules()->exchanges ? "exchanges " : "passes, swaps ") + tiles,
                     0);
      },
      [&](const event::Passed& e) {
        constexpr std::array kHow = {"passes", "runs out of time", "misses a turn"};
        return entry(e.seat, kHow[static_cast<std::size_t>(e.cause)], 0);
      },
      [&](const event::Penalised& e) {
        return e.loses_turn
                   ? std::nullopt
                   : entry(e.seat,
                           e.offence == Offence::kOvertime ? "overtime" : "failed challenge",
                           e.points);
      },
      [&](const event::Judged& e) {
        return entry(e.seat, alphabet.spell(e.word) + (e.points > 0 ? "" : " is refused"),
                     e.points);
      },
      [&](const event::RackScored& e) {
        return entry(e.seat,
                     (e.went_out ? "goes out, gains " : "is left with ") + alphabet.write(e.tiles),
                     e.points);
      },
      [](const auto&) { return std::optional<LedgerEntry>(); });
}

}  // namespace wordhall::cli

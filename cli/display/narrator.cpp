#include "cli/display/narrator.hpp"

#include <fmt/ranges.h>

#include "cli/display/board_view.hpp"
#include "cli/display/columns.hpp"
#include "engine/base/overloaded.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::cli {
namespace {

using protocol::TableMirror;

std::string scores_of(const TableMirror& table) {
  std::vector<std::string> scores;
  for (int seat = 0; const Standing& standing : table.view().table.seats) {
    scores.push_back(fmt::format("{} {}{}", table.info().players[seat++], standing.score,
                                 standing.resigned ? " (resigned)" : ""));
  }
  return fmt::format("{}", fmt::join(scores, ", "));
}

std::string ledger_line(const TableMirror& table, Seat seat, std::string_view what, int points) {
  int nick_width = 0;
  for (const std::string& nick : table.info().players) {
    nick_width = std::max(nick_width, text::width(nick));
  }
  return fmt::format("{}  {} {:>+4} {:>5}\n", pad(table.nick_of(seat), nick_width), pad(what, 24),
                     points, table.view().table[seat].score);
}

std::string_view why_it_ended(EndReason reason) {
  switch (reason) {
    case EndReason::kOut: return "the last tile was played";
    case EndReason::kScoreless: return "too many turns went by without a play";
    case EndReason::kResigned: break;
  }
  return "by resignation";
}

std::string narrate_event(const Event& event, const TableMirror& table, bool colour) {
  const Alphabet& alphabet = table.rules()->alphabet();
  return match(
      event,
      [&](const event::Started&) {
        const auto& info = table.info();
        return fmt::format("\nGame {}{} begins. Order of play: {}.\n", info.number,
                           info.games > 1 ? fmt::format(" of {}", *info.games) : "",
                           fmt::join(info.players, ", "));
      },
      [](const event::Dealt&) { return std::string(); },
      [&](const event::Played& e) {
        return ledger_line(table, e.seat, to_string(Move(e.play.word), alphabet), e.score);
      },
      [&](const event::Exchanged& e) {
        const std::string tiles = e.returned.faces ? alphabet.write(*e.returned.faces)
                                                   : text::counted(e.returned.count, "tile");
        return ledger_line(table, e.seat, "exchanges " + tiles, 0);
      },
      [&](const event::Passed& e) { return ledger_line(table, e.seat, "passes", 0); },
      [&](const event::Resigned& e) { return table.nick_of(e.seat) + " resigns.\n"; },
      [&](const event::RackScored& e) {
        const char* verb = e.went_out ? "goes out, gains " : "is left with ";
        return ledger_line(table, e.seat, verb + alphabet.write(e.tiles), e.points);
      },
      [&](const event::Ended& e) {
        return fmt::format(
            "\n{}\nGame over: {}.\n{}\n",
            draw_board(*table.rules(), table.view().table.board, table.last_play(), colour),
            why_it_ended(e.reason), result_of(table));
      });
}

std::string narrate_presence(const protocol::notice::Presence& presence) {
  const std::string waiting =
      presence.free_seats > 0
          ? fmt::format(" Waiting for {}.", text::counted(presence.free_seats, "more player"))
          : "";
  if (presence.status == "seated") return fmt::format("{} sits down.{}\n", presence.nick, waiting);
  if (presence.status == "left") return fmt::format("{} leaves.{}\n", presence.nick, waiting);
  if (presence.status == "away") {
    return fmt::format("{} is away. The seat is kept until they join again.\n", presence.nick);
  }
  return fmt::format("{} is {}.\n", presence.nick, presence.status);
}

}  // namespace

std::string narrate(const protocol::Notice& notice, const TableMirror& table, bool colour) {
  return match(
      notice, [&](const Event& event) { return narrate_event(event, table, colour); },
      [](const protocol::notice::Presence& presence) { return narrate_presence(presence); },
      [](const protocol::notice::Chat& chat) {
        return fmt::format("<{}> {}\n", chat.from, chat.text);
      },
      [](const protocol::notice::Closing& closing) {
        return fmt::format("The host has closed: {}.\n", closing.reason);
      },
      [](const auto&) { return std::string(); });
}

std::string draw_table(const TableMirror& table, bool colour) {
  const View& view = table.view();
  std::string picture =
      fmt::format("\n{}Scores: {}. In the bag: {}.\n",
                  draw_board(*table.rules(), view.table.board, table.last_play(), colour),
                  scores_of(table), view.table.bag_size);
  if (view.seat)
    picture += "Your rack: " + draw_rack(table.rules()->tiles, view.rack, colour) + '\n';
  return picture;
}

std::string result_of(const TableMirror& table) {
  const std::vector<std::string> winners = table.outcome().winners;
  const char* verdict = winners.size() == 1 ? " wins" : " tie";
  if (winners.empty()) verdict = "Nobody wins";
  return fmt::format("{}{}. Final scores: {}.", fmt::join(winners, " and "), verdict,
                     scores_of(table));
}

}  // namespace wordhall::cli

#include <tuple>

#include "engine/base/text.hpp"
#include "engine/formats/gcg.hpp"

namespace wordhall::gcg {
namespace {

// Each line gets the pragma, so that no text can pass for a move.
void write_pragma(std::string& file, std::string_view name, std::string_view text) {
  while (!text.empty())
    file += fmt::format("#{} {}\n", name, text::printable(text::take_line(text)));
}

}  // namespace

bool Turn::operator==(const Turn& other) const {
  const auto content = [](const Turn& t) {
    return std::tie(t.nick, t.kind, t.rack, t.at, t.tiles, t.score, t.total, t.note);
  };
  return content(*this) == content(other);
}

std::string action_of(const Turn& turn) {
  switch (turn.kind) {
    case Kind::kPlay: return to_string(turn.at) + ' ' + turn.tiles;
    case Kind::kExchange: return '-' + turn.tiles;
    case Kind::kPass: return "-";
    case Kind::kWithdrawal: return "--";
    case Kind::kChallengeBonus: return "(challenge)";
    case Kind::kTimePenalty: return "(time)";
    case Kind::kOutBonus:
    case Kind::kRackPenalty: break;
  }
  return '(' + turn.tiles + ')';
}

std::string write(const Record& record) {
  std::string file = "#character-encoding UTF-8\n";
  write_pragma(file, "title", record.title);
  write_pragma(file, "description", record.description);
  write_pragma(file, "id", record.id);
  write_pragma(file, "lexicon", record.lexicon);
  write_pragma(file, "game-type", record.variant.game_type);
  write_pragma(file, "board-layout", record.variant.board);
  write_pragma(file, "tile-distribution", record.variant.tiles);
  if (const auto size = record.variant.rack_size)
    write_pragma(file, "rack-size", std::to_string(*size));
  for (int number = 1; const Player& player : record.players) {
    write_pragma(file, fmt::format("player{}", number++),
                 text::printable(player.nick + ' ' + player.name));
  }
  for (const Turn& turn : record.turns) {
    // An unknown rack leaves two spaces, which is how other readers tell that it is missing.
    const std::string rack = turn.kind == Kind::kOutBonus ? "" : turn.rack + ' ';
    const bool loses = turn.kind == Kind::kRackPenalty || turn.kind == Kind::kWithdrawal;
    const char sign = turn.score < 0 || (turn.score == 0 && loses) ? '-' : '+';
    file += text::printable(fmt::format(">{}: {}{} {}{}", turn.nick, rack, action_of(turn), sign,
                                        std::abs(turn.score)));
    file += turn.total ? fmt::format(" {}\n", *turn.total) : "\n";
    write_pragma(file, "note", turn.note);
  }
  return file;
}

}  // namespace wordhall::gcg

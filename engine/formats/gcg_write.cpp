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

bool Player::is_called(std::string_view wanted) const {
  const std::string key = text::comparison_key(wanted);
  return text::comparison_key(nick) == key || text::comparison_key(name) == key;
}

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
  write_pragma(file, "cgp", record.start);
  for (const std::string& line : record.other_lines) file += text::printable(line) + '\n';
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
  for (int number = 1; const std::string& rack : record.last_racks)
    write_pragma(file, fmt::format("rack{}", number++), rack);
  return file;
}

Result<std::string> with_notes(std::string_view bytes, const std::string& encoding,
                               const Record& record, std::span<const std::string> notes,
                               std::string_view heading) {
  const std::string decoded =
      WH_TRY(text::decode(bytes, encoding.empty() ? declared_encoding(bytes) : encoding));
  const std::string earlier_note = fmt::format("#note {}", heading);
  std::string file = "#character-encoding UTF-8\n";
  std::string_view due;  // It goes after the turn's own notes.
  std::size_t next_turn = 0;
  std::string_view rest = decoded;
  for (int number = 1; !rest.empty(); ++number) {
    const std::string_view line = text::take_line(rest);
    const std::string lowered = text::lower(text::trim(line));
    const bool is_turn = next_turn < record.turns.size() && record.turns[next_turn].line == number;
    if (is_turn || lowered.starts_with("#rack") || lowered.starts_with("#incomplete"))
      write_pragma(file, "note", std::exchange(due, {}));
    if (is_turn) due = notes[next_turn++];
    if (!lowered.starts_with("#character-encoding") && !line.starts_with(earlier_note))
      file += fmt::format("{}\n", line);
  }
  write_pragma(file, "note", due);
  return file;
}

}  // namespace wordhall::gcg

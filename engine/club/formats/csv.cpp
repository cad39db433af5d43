#include "engine/club/formats/exchange.hpp"
#include "engine/club/standings.hpp"

namespace wordhall::club {
namespace {

// A spreadsheet takes a cell that begins with an apostrophe for text. Some split at a semicolon
// even within quotes, so what follows one is guarded too.
std::string text_cell(std::string_view words) {
  std::string cell = "\"";
  bool may_begin = true;
  for (const char sign : words) {
    if (may_begin && std::string_view("=+-@").find(sign) != std::string_view::npos) cell += '\'';
    cell.append(sign == '"' ? 2 : 1, sign);
    may_begin = sign == ';' || (may_begin && (sign == ' ' || sign == '"'));
  }
  return cell + '"';
}

std::string round_cells(const Event& event, int id, int round) {
  const Line* line = event.players.at(id).line(round);
  if (line == nullptr) return ",,,";
  const auto number = [](std::optional<int> score) { return score ? std::to_string(*score) : ""; };
  if (line->kind != Kind::kGame)
    return fmt::format(",({}),{},", kKinds.name(line->kind), number(line->score));
  return fmt::format(",{},{},{}", text_cell(event.name_of(line->opponent)), number(line->score),
                     number(event.line(line->opponent, round).score));
}

}  // namespace

std::string write_csv(const Event& event) {
  // Without the mark, Excel misreads accents.
  std::string file(text::kByteOrderMark);
  file += kCsvHeading;
  const int rounds = event.rounds_paired();
  for (int round = 1; round <= rounds; ++round)
    file += fmt::format(",Opponent {0},For {0},Against {0}", round);
  file += "\r\n";
  for (const std::string& division : event.divisions()) {
    for (const Tally& row : standings(event, division)) {
      const Player& player = event.players.at(row.id);
      file += fmt::format("{},{},{},{},{},{},{},{},{},{}", text_cell(division), row.rank,
                          text_cell(player.name), player.rating, row.points(), row.wins, row.losses,
                          row.ties, row.byes, row.spread);
      for (int round = 1; round <= rounds; ++round) file += round_cells(event, row.id, round);
      file += "\r\n";
    }
  }
  return file;
}

}  // namespace wordhall::club

#pragma once

#include "engine/club/roster.hpp"

// The files in which events and players pass between programs (docs/club.md).
namespace wordhall::club {

// What a reader or writer has had to leave out or change, in sentences.
using Remarks = std::vector<std::string>;

enum class Format : std::uint8_t { kTou, kTsh, kCsv };
inline constexpr Choices<Format, 3> kFormats{{"tou", "t", "csv"}};

// Of the whole event, or of one division.
Result<std::string> write_as(Format format, const Event& event,
                             const std::optional<std::string>& division, Remarks& remarks);
// Adds a .t file, a .tou file or a list of players, by the ending of its name.
Said import_file(Event& event, std::string_view name, std::string_view text, Remarks& remarks);

// A name a line, or a table as a spreadsheet saves it.
Result<std::vector<Player>> read_players(std::string_view text, Remarks& remarks);
// The standings, with each round's game. `read_players` reads it.
std::string write_csv(const Event& event);
inline constexpr std::string_view kCsvHeading =
    "Division,Rank,Name,Rating,Points,Wins,Losses,Ties,Byes,Spread";

// One of tsh's divisions, which is added to the event.
Result<> read_tsh(Event& event, const std::string& division, std::string_view text);
std::string write_tsh(const Event& event, const std::string& division, Remarks& remarks);

struct TshDivision {
  std::string name;
  std::string file;
};

// Takes only plain numbers and strings from a config.tsh, which may be a Perl program.
Result<std::vector<TshDivision>> read_tsh_config(Settings& settings, std::string_view text,
                                                 Remarks& remarks);
std::vector<TshDivision> tsh_divisions(const Event& event);
std::string write_tsh_config(const Event& event, Remarks& remarks);

bool is_tou(std::string_view text);
Result<Event> read_tou(std::string_view text);
Result<std::string> write_tou(const Event& event, Remarks& remarks);

}  // namespace wordhall::club

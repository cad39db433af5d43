#include "engine/club/formats/exchange.hpp"

#include "engine/club/names.hpp"

namespace wordhall::club {

Result<std::string> write_as(Format format, const Event& event,
                             const std::optional<std::string>& division, Remarks& remarks) {
  if (event.players.empty()) return fail("no-players", "the event has no players yet");
  Event part = event;
  if (division) {
    const std::string name = WH_TRY(find_division(event, *division));
    std::erase_if(part.players, [&](const auto& entry) { return entry.second.division != name; });
  }
  if (format == Format::kCsv) return write_csv(part);
  if (format == Format::kTou) return write_tou(part, remarks);
  const std::vector<std::string> divisions = part.divisions();
  if (divisions.size() == 1) return write_tsh(part, divisions.front(), remarks);
  return fail("usage", "a .t file holds one division; name one of {}, or export config.tsh",
              fmt::join(divisions, ", "));
}

Said import_file(Event& event, std::string_view name, std::string_view text, Remarks& remarks) {
  const std::string ending = text::lower(name.substr(std::min(name.rfind('.'), name.size())));
  if (ending != ".t" && ending != ".tou")
    return add_players(event, WH_TRY(read_players(text, remarks)));
  if (ending == ".t") {
    const std::string division = text::printable(text::upper(name.substr(0, name.size() - 2)));
    if (division.empty() || !event.ids_in(division).empty())
      return fail("bad-event", "the event has a division {}; rename the file",
                  text::quote(division));
    WH_TRY(read_tsh(event, division, text));
    return fmt::format("Division {} is imported.", division);
  }
  if (!event.players.empty())
    return fail("bad-event", "a .tou file needs an event with no players");
  Event read = WH_TRY(read_tou(text));
  event.players = std::move(read.players);
  event.preambles = std::move(read.preambles);
  event.settings.title = read.settings.title;
  event.settings.date = read.settings.date;
  return fmt::format("{} are imported.", text::counted(std::ssize(event.players), "player"));
}

}  // namespace wordhall::club

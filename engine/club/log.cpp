#include "engine/club/log.hpp"

namespace wordhall::club {
namespace {

constexpr std::string_view kFormat = "wordhall-club";

Json value_in(const Cells& cells, const std::string& key) {
  const auto found = cells.find(key);
  return found == cells.end() ? Json() : found->second;
}

void put(Cells& cells, const Cells& changes) {
  for (const auto& [key, value] : changes) {
    if (value.is_null()) cells.erase(key);
    if (!value.is_null()) cells[key] = value;
  }
}

Cells difference(const Cells& before, const Cells& after) {
  Cells changes;
  for (const auto& [key, value] : before) {
    if (!after.contains(key)) changes[key] = nullptr;
  }
  for (const auto& [key, value] : after) {
    const auto old = before.find(key);
    if (old == before.end() || old->second != value) changes[key] = value;
  }
  return changes;
}

// The changes are a list, since an object with thousands of keys is slow to read in order.
std::string entry_line(const Author& author, const std::string& what, const Cells& changes,
                       int undoes = 0) {
  Json entry = {{"time", author.time}, {"by", author.name}, {"what", what}};
  if (undoes > 0) entry["undoes"] = undoes;
  Json& list = entry["set"] = Json::array();
  for (const auto& [key, value] : changes) list.push_back(Json::array({key, value}));
  return json::line(entry) + '\n';
}

// Undoing a pairing must not leave a later round with none before it.
Result<> check_no_gaps(const Event& before, const Event& after) {
  for (const auto& [id, player] : after.players) {
    if (player.card.empty() || !before.players.contains(id)) continue;
    for (const auto& [round, line] : before.players.at(id).card) {
      if (round < player.card.rbegin()->first && !player.card.contains(round))
        return fail("", "{} is paired in a later round", player.name);
    }
  }
  return {};
}

}  // namespace

std::string Log::heading() const {
  return json::line({{"format", kFormat},
                     {"version", kVersion},
                     {"lots", hex(lots_.bytes)},
                     {"director", key_}}) +
         '\n';
}

Result<Log> Log::from_heading(std::string_view line) {
  const Json heading = json::parse_object(line).value_or(Json::object());
  if (json::string(heading, "format") != std::string(kFormat))
    return fail("bad-event",
                "it is not an event; `wordhall club new` makes one, also from a .t or "
                ".tou file");
  if (WH_TRY(json::integer(heading, "version", 1, INT_MAX)) > kVersion)
    return fail("bad-event", "a later Wordhall made it; upgrade this one");
  const std::optional<Secret> lots = Secret::from_hex(WH_TRY(json::string(heading, "lots")));
  const std::string key = WH_TRY(json::string(heading, "director"));
  if (!lots || key.empty()) return fail("bad-event", "its first line is damaged");
  return Log(*lots, key);
}

Result<> Log::read(std::string_view lines) {
  while (!lines.empty()) {
    const std::string_view line = text::trim(text::take_line(lines));
    ++lines_read_;
    if (const Result<> followed = line.empty() ? Result<>() : read_entry(line); !followed)
      return fail("bad-event", "line {} is damaged ({}); mend it, or cut the file off there",
                  lines_read_, followed.error().message);
  }
  event_ = WH_TRY(event_in(cells_));
  return {};
}

Result<> Log::read_entry(std::string_view line) {
  const Json object = WH_TRY(json::parse_object(line));
  const Json time = object.value("time", Json());
  if (!time.is_number_integer()) return fail("", "it has no time");
  Entry entry{
      .author = {.name = text::printable(WH_TRY(json::string(object, "by"))),
                 .time = time.get<std::int64_t>()},
      .what = text::printable(WH_TRY(json::string(object, "what"))),
      .undoes = WH_TRY(json::integer(object, "undoes", 0, static_cast<int>(entries_.size()), 0))};
  for (const Json& change : *WH_TRY(json::array(object, "set"))) {
    if (!change.is_array() || change.size() != 2 || !change[0].is_string())
      return fail("", "a change is a name and a value");
    const auto key = change[0].get<std::string>();
    entry.before[key] = value_in(cells_, key);
    entry.after[key] = change[1];
  }
  put(cells_, entry.after);
  // To undo an undoing brings the change back.
  bool is_undone = true;
  for (int number = entry.undoes; number > 0; number = entries_[number - 1].undoes)
    entries_[number - 1].is_undone = std::exchange(is_undone, !is_undone);
  entries_.push_back(std::move(entry));
  return {};
}

Result<std::string> Log::line_for(const Author& author, const Change& change) const {
  Event changed = event_;
  const std::string what = WH_TRY(change(changed));
  const Cells cells = cells_of(changed);
  // Nothing is stored that could not be read again.
  WH_TRY(event_in(cells));
  return entry_line(author, what, difference(cells_, cells));
}

Result<int> Log::entry_to_undo(std::optional<int> number) const {
  const auto count = static_cast<int>(entries_.size());
  int last = count;
  while (last > 1 && (entries_[last - 1].is_undone || entries_[last - 1].undoes > 0)) --last;
  const int chosen = number.value_or(last);
  if (chosen < 1 || chosen > count)
    return fail("bad-field", "the log has no change {}; it ends at {}", chosen, count);
  if (chosen == 1) return fail("no-change", "there is nothing to undo but the event's beginning");
  if (entries_[chosen - 1].is_undone)
    return fail("no-change", "change {} is undone already", chosen);
  return chosen;
}

Result<std::string> Log::line_to_undo(const Author& author, std::optional<int> number) const {
  const int chosen = WH_TRY(entry_to_undo(number));
  const Entry& entry = entries_[chosen - 1];
  for (auto later = std::ssize(entries_); later > chosen; --later) {
    const Entry& other = entries_[later - 1];
    const bool overwrote = std::ranges::any_of(other.after, [&](const auto& cell) {
      return entry.after.contains(cell.first) &&
             entry.after.at(cell.first) != value_in(cells_, cell.first);
    });
    if (overwrote && !other.is_undone && other.undoes <= chosen)
      return fail("changed-since", "change {} builds on change {}; undo that first: {}", later,
                  chosen, other.what.substr(0, other.what.size() - 1));
  }
  Cells cells = cells_;
  put(cells, entry.before);
  const Result<> fits =
      event_in(cells).and_then([&](const Event& after) { return check_no_gaps(event_, after); });
  if (!fits)
    return fail("changed-since", "later changes build on change {} ({}); undo those first", chosen,
                fits.error().message);
  return entry_line(author, fmt::format("Change {} is undone: {}", chosen, entry.what),
                    entry.before, chosen);
}

}  // namespace wordhall::club

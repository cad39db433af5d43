#include "engine/club/cells.hpp"

namespace wordhall::club {
namespace {

constexpr int kAny = 1'000'000'000;

// Each part's fields with their limits, listed once for reading and for writing.

void fields_of(Line& line, auto& f) {
  f("kind", line.kind, kKinds);
  f("opponent", line.opponent, 0, kAny);
  f("starts", line.starts, kStarts);
  f("board", line.board, 0, kAny);
  f("score", line.score, -kMaxScore, kMaxScore);
  f("outcome", line.outcome, kOutcomes);
  f("penalty", line.penalty, -kMaxScore, kMaxScore);
  f("tou_number", line.tou_number, -kMaxScore, kMaxScore);
  f("reported", line.reported);
  f("table", line.table, 0, INT_MAX);
}

void fields_of(Player& player, auto& f) {
  f("name", player.name);
  f("division", player.division);
  f("rating", player.rating, 0, kMaxScore);
  f("career_games", player.career_games, 0, kAny);
  f("off", player.off, -kMaxScore, kMaxScore);
  f("online", player.online);
  f("nick", player.nick);
  f("tsh", player.tsh);
}

void fields_of(Member& member, auto& f) {
  f("name", member.name);
  f("rating", member.rating.value);
  f("deviation", member.rating.deviation);
  f("volatility", member.rating.volatility);
  f("games", member.rating.games, 0, kAny);
  f("nights", member.nights, 0, kAny / 4);
  f("wins", member.wins, 0, kAny / 4);
  f("losses", member.losses, 0, kAny / 4);
  f("ties", member.ties, 0, kAny / 4);
  f("spread", member.spread, -kAny, kAny);
}

void fields_of(RoundClock& clock, auto& f) {
  f("seconds", clock.seconds, -kAny, kAny);
  f("ends", clock.ends);
}

// Leaves out what is empty or zero.
struct CellWriter {
  Json cell = Json::object();

  template <class Value>
  void operator()(const char* key, const Value& value, const auto&... rule) {
    if (value != Value() || std::is_floating_point_v<Value>) put(key, value, rule...);
  }
  template <class Value>
  void operator()(const char* key, const std::optional<Value>& value, const auto&... rule) {
    if (value) put(key, *value, rule...);
  }

  template <class Value>
  void put(const char* key, const Value& value, [[maybe_unused]] const auto&... rule) {
    if constexpr (std::is_enum_v<Value>) {
      cell[key] = (rule.name(value), ...);
    } else {
      cell[key] = value;
    }
  }
};

// Keeps the first fault.
struct CellReader {
  const Json& cell;
  Result<> outcome;

  template <class Value>
  void operator()(const char* key, Value& value, const auto&... rule) {
    if (outcome && cell.contains(key)) outcome = read(key, value, rule...);
  }
  template <class Value>
  void operator()(const char* key, std::optional<Value>& value, const auto&... rule) {
    if (cell.contains(key)) (*this)(key, value.emplace(), rule...);
  }

  Result<> read(const char* key, int& value, int low, int high) const {
    value = WH_TRY(json::integer(cell, key, low, high));
    return {};
  }
  template <class Enum, std::size_t Count>
  Result<> read(const char* key, Enum& value, const Choices<Enum, Count>& choices) const {
    value = WH_TRY(choices.parse(key, WH_TRY(json::string(cell, key))));
    return {};
  }
  Result<> read(const char* key, std::string& value) const {
    value = text::printable(WH_TRY(json::string(cell, key)));
    return {};
  }
  Result<> read(const char* key, auto& value) const {
    try {
      cell.at(key).get_to(value);
      return {};
    } catch (const Json::exception&) {
      return fail("", "\"{}\" is of the wrong kind", key);
    }
  }
};

template <class Part>
Json written(Part part) {
  CellWriter writer;
  fields_of(part, writer);
  return std::move(writer.cell);
}

template <class Part>
Result<> read_into(Part& part, const Json& cell) {
  if (!cell.is_object()) return fail("", "it must be an object");
  CellReader reader{.cell = cell};
  fields_of(part, reader);
  return reader.outcome;
}

Result<> read_cell(Event& event, std::string_view key, const Json& cell) {
  const std::string_view kind = key.substr(0, key.find('/'));
  const std::string rest(key.substr(std::min(key.size(), kind.size() + 1)));
  const std::vector<std::string_view> numbers = text::split(rest, '/');
  const int id = text::to_int(numbers.front()).value_or(0);
  const int round = text::to_int(numbers.back()).value_or(0);
  if (kind == "setting" && cell.is_string())
    return event.settings.set(rest, cell.get<std::string>());
  if (kind == "player" && id > 0) return read_into(event.players[id], cell);
  if (kind == "line" && id > 0 && round > 0 && round <= kMaxRounds)
    return read_into(event.players[id].card[round], cell);
  if (kind == "member") return read_into(event.carried[rest], cell);
  if (kind == "clock") return read_into(event.clock.emplace(), cell);
  if (kind != "preamble") return fail("", "an event has no such part");
  event.preambles[rest] = WH_TRY(json::strings(cell, "lines"));
  return {};
}

}  // namespace

Cells cells_of(const Event& event) {
  Cells cells;
  for (const auto& [key, value] : event.settings.listed()) cells["setting/" + key] = value;
  for (const auto& [id, player] : event.players) {
    cells[fmt::format("player/{}", id)] = written(player);
    for (const auto& [round, line] : player.card)
      cells[fmt::format("line/{}/{}", id, round)] = written(line);
  }
  for (const auto& [division, lines] : event.preambles)
    cells["preamble/" + division] = {{"lines", lines}};
  for (const auto& [key, member] : event.carried) cells["member/" + key] = written(member);
  if (event.clock) cells["clock"] = written(*event.clock);
  return cells;
}

Result<Event> event_in(const Cells& cells) {
  Event event;
  for (const auto& [key, cell] : cells) {
    if (const Result<> read = read_cell(event, key, cell); !read)
      return fail("bad-event", "{}: {}", text::printable(key), read.error().message);
  }
  for (const auto& [id, player] : event.players) {
    if (player.name.empty()) return fail("bad-event", "player {} has rounds but no name", id);
    for (const auto& [round, line] : player.card) {
      if (!line.reported.empty() && line.reported.size() != 2)
        return fail("bad-event", "a report by {} must have two scores", player.name);
    }
  }
  WH_TRY(check_consistent(event));
  return event;
}

}  // namespace wordhall::club

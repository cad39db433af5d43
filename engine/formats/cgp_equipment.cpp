#include "engine/formats/cgp_equipment.hpp"

#include <map>

#include <fmt/ranges.h>

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall {
namespace {

std::string definition_of(const BoardLayout& layout) {
  return fmt::format("{}:{}", to_string(layout.start()),
                     fmt::join(layout.to_json().at("rows").get<std::vector<std::string>>(), "/"));
}

std::string definition_of(const TileSet& tiles) {
  std::vector<std::string> kinds;
  for (const Letter tile : tiles.faces()) {
    kinds.push_back(fmt::format("{}:{}:{}", tiles.alphabet().label(tile), tiles.counts()[tile],
                                tiles.points(tile)));
  }
  return fmt::to_string(fmt::join(kinds, ","));
}

// Engines are sent many positions, so the built-in ones are not read afresh for each.
template <class Part>
Equipment compared_with_built_in(const Part& part, const std::string& name) {
  static thread_local std::map<std::string, std::string> built_in;
  const auto [known, is_new] = built_in.try_emplace(name);
  if (const auto namesake = is_new ? Part::builtin(name) : fail("", ""))
    known->second = definition_of(*namesake);
  const std::string definition = definition_of(part);
  if (known->second == definition) return {.name = name};
  return {.name = known->second.empty() ? name : "custom", .definition = definition};
}

}  // namespace

Equipment equipment_of(const BoardLayout& layout) {
  return compared_with_built_in(layout, layout.record_name());
}

Equipment equipment_of(const TileSet& tiles) { return compared_with_built_in(tiles, tiles.name()); }

Result<std::string> read_board_definition(std::string_view definition) {
  const auto parts = text::split(definition, ':');
  if (parts.size() != 2) {
    return fail("bad-position", "bdef takes a start square and rows, as in B2:T.d/.D./d.T, not {}",
                text::quote(definition));
  }
  return json::line({{"start", parts[0]}, {"rows", text::split(parts[1], '/')}});
}

Result<std::string> read_tiles_definition(std::string_view definition) {
  Json set = {{"tiles", Json::array()}};
  for (const std::string_view kind : text::split(definition, ',')) {
    const auto parts = text::split(kind, ':');
    const auto count = parts.size() == 3 ? text::to_int(parts[1]) : std::nullopt;
    const auto points = text::to_int(parts.back());
    if (!count || !points) {
      return fail("bad-position",
                  "ldef takes a letter, count and points each, as in ?:2:0,A:9:1, not {}",
                  text::quote(kind));
    }
    if (parts[0] == "?") {
      set["blanks"] = *count;
    } else {
      set["tiles"].push_back({{"letter", parts[0]}, {"count", *count}, {"points", *points}});
    }
  }
  return json::line(set);
}

}  // namespace wordhall

#pragma once

#include <atomic>

#include "bots/search/deadline.hpp"
#include "engine/base/json.hpp"
#include "engine/crossword/position.hpp"
#include "engine/evaluation/values.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/preset.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {

inline Deadline no_time() {
  return Deadline([] { return 1.0; });
}

inline Deadline no_limit() {
  return Deadline([] { return 0.0; });
}

// Passes after it has been looked at so often, so that on one thread a search repeats exactly.
inline Deadline after_looks(int looks) {
  return Deadline([looks, seen = std::make_shared<std::atomic<int>>()] {
    return static_cast<double>((*seen)++) / looks;
  });
}

inline const Values& default_values() {
  static const Values values = builtin_values(classic().tiles, default_lexicon());
  return values;
}

// Only these tiles exist, and a rack holds two.
inline Rules tiny_rules(std::string_view tiles) {
  Json json = to_json(rules_with(R"({"rack_size":2,"bingo_bonus":0,"max_players":2})"));
  for (Json& tile : json["tiles"]["tiles"])
    tile["count"] = std::ranges::count(tiles, tile.at("letter").get<std::string>().front());
  json["tiles"]["blanks"] = 0;
  return must(rules_from_json(json, TileSet()));
}

inline View view_of(std::string_view cgp, const Rules& rules = classic()) {
  return movers_view(rules, must(parse_cgp(cgp, rules)));
}

}  // namespace wordhall::test

#include "protocol/messages/preset.hpp"

#include <algorithm>

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/formats/preset.hpp"

namespace wordhall::protocol {

Preset::Preset(Rules rules)
    : rules_(std::make_shared<const Rules>(std::move(rules))),
      document_(std::make_shared<const Document>(Document{json::line(to_json(*rules_))})) {}

Result<Preset> Preset::read(const Document& document) {
  // Table after table has the same rules, and reading them costs more than a whole game's events.
  constexpr std::size_t kRemembered = 8;
  static thread_local std::vector<Preset> recent;
  const auto known = std::ranges::find_if(
      recent, [&](const Preset& preset) { return preset.document().json == document.json; });
  if (known != recent.end()) return *known;

  const Json json = WH_TRY(json::parse_object(document.json));
  Preset preset;
  preset.rules_ =
      std::make_shared<const Rules>(WH_TRY(rules_from_json(json, TileSet(), UnknownKeys::kIgnore)));
  preset.document_ = std::make_shared<const Document>(document);
  if (recent.size() == kRemembered) recent.erase(recent.begin());
  return recent.emplace_back(std::move(preset));
}

Result<Preset> requested_preset(const std::optional<Document>& rules,
                                const std::optional<Document>& changes, const Preset& current,
                                const TileSet& usual_tiles) {
  if (!rules && !changes) return current;
  Json preset = Json::parse(rules.value_or(current.document()).json, nullptr, false);
  if (preset.is_string()) preset = WH_TRY(corpus::load("rules", preset.get<std::string>()));
  if (!preset.is_object())
    return fail("bad-field", "\"rules\" must be a preset's name or the preset");
  if (changes) {
    const Result<Json> keys = json::parse_object(changes->json);
    if (!keys) return fail("bad-field", "\"set\" must be an object");
    preset.update(*keys);
  }
  return Preset(WH_TRY(rules_from_json(preset, usual_tiles)));
}

Document document_of(const TileSet& tiles) { return {json::line(tiles.to_json())}; }

Result<TileSet> tiles_in(const Document& document) {
  return TileSet::from_json(WH_TRY(json::parse_object(document.json)), UnknownKeys::kIgnore);
}

}  // namespace wordhall::protocol

#include "engine/formats/gcg_draws.hpp"

#include <map>

#include "engine/base/text.hpp"
#include "engine/crossword/bag.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::gcg {
namespace {

constexpr std::string_view kSecretLabel = "Shuffle secret: ";

// Draws as the turn did, from the bag that the secret gives.
Result<> follow_turn(const Turn& turn, const Rules& rules, Bag& bag, Rack& rack) {
  Rack given;
  if (turn.kind == Kind::kExchange)
    given = WH_TRY(rules.alphabet().read_rack(turn.tiles, Spelling::kExact));
  if (turn.kind == Kind::kPlay) {
    const TileRun word = WH_TRY(parse_word(turn.tiles, rules.alphabet(), Spelling::kExact));
    for (const Tile tile : word) {
      if (!tile.empty()) given.add(tile.face());
    }
  }
  if (!rack.contains(given)) return fail("unfair", "the move uses tiles that were never drawn");
  rack = rack.without(given);
  rack.add(bag.draw(given.size()));
  if (turn.kind == Kind::kExchange) bag.put_back(given);
  return {};
}

}  // namespace

std::string commitment_to(const Secret& shuffle) { return hex(sha256(hex(shuffle.bytes))); }

void attach_secret(Record& record, const Secret& shuffle) {
  if (!record.description.empty()) record.description += '\n';
  record.description += std::string(kSecretLabel) + hex(shuffle.bytes);
}

Result<std::string> verify_draws(const Record& record, const Rules& rules,
                                 const std::optional<std::string>& published_hash) {
  const std::size_t label = record.description.find(kSecretLabel);
  const auto secret =
      label == std::string::npos
          ? std::nullopt
          : Secret::from_hex(record.description.substr(label + kSecretLabel.size(), 64));
  if (!secret)
    return fail("bad-gcg", "it has no shuffle secret; Wordhall adds one when a game ends");
  std::string hash = commitment_to(*secret);
  if (published_hash && text::lower(*published_hash) != hash) {
    return fail("unfair", "its secret has the hash {}, not the one published at the start", hash);
  }

  Bag bag(rules.tiles, *secret);
  std::map<std::string, Rack> racks;
  for (const Player& player : record.players) racks[player.nick] = bag.draw(rules.rack_size);
  for (auto turn = record.turns.begin(); turn != record.turns.end(); ++turn) {
    const std::string place = fmt::format("line {}", turn->line);
    Rack& rack = racks[turn->nick];
    if (turn->kind != Kind::kOutBonus &&
        WH_TRY(located(place, rules.alphabet().read_rack(turn->rack, Spelling::kExact))) != rack) {
      return fail("unfair", "{}: the rack is {}, but the secret gives {}", place,
                  text::quote(turn->rack), rules.alphabet().write(rack));
    }
    const bool taken_back =
        std::next(turn) != record.turns.end() && std::next(turn)->kind == Kind::kWithdrawal;
    if (!taken_back) WH_TRY(located(place, follow_turn(*turn, rules, bag, rack)));
  }
  return hash;
}

}  // namespace wordhall::gcg

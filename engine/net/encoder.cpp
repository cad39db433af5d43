#include "engine/net/encoder.hpp"

#include <cmath>

#include "engine/crossword/fitting.hpp"
#include "engine/crossword/lead.hpp"
#include "engine/movegen/draw_outlook.hpp"

namespace wordhall::net {

Encoder::Encoder(const Rules& rules, const Lexicon& lexicon, const Leaves& leaves)
    : rules_(rules), lexicon_(lexicon), leaves_(leaves), board_(rules, lexicon) {}

void Encoder::set(int input, auto value) {
  constexpr float kLargest = 8;
  inputs_.whole[input] = static_cast<Activation>(
      std::clamp(static_cast<float>(value), -kLargest, kLargest) * (1 << kActivationBits));
}

// From a larger one, a sample of racks tells less than the letters of the lanes do.
bool Encoder::is_pool_small() const { return pool_.size <= 5 * rules_.rack_size; }

void Encoder::look_at(const View& view, const std::optional<OtherMove>& last) {
  view_ = view;
  unseen_ = view.unseen(rules_.tiles);
  pool_ = Pile::of(rules_.tiles, unseen_);
  board_.show(view.table.board, rules_.alphabet().letters());
  known_leaves_.clear();
  bingos_.clear();
  other_odds_ = RackOdds(rules_.tiles, unseen_, {}, std::min(rules_.rack_size, pool_.size));
  other_bingos_ =
      is_pool_small() ? &bingos_.emplace_back(rules_, lexicon_, Rack(), pool_) : nullptr;
  describe_pool(last);
  for_all_moves_ = inputs_.whole;
}

void Encoder::describe_pool(const std::optional<OtherMove>& last) {
  inputs_.whole.assign(whole::inputs(rules_.tiles.faces().size()), 0);
  if (last) {
    set(whole::kOtherKept + std::clamp(last->kept, 0, kLargestRack), 1);
    set(whole::kOtherScore, last->score / 40.0);
    set(whole::kOtherLeaveKnown, last->leave.has_value());
    set(whole::kOtherLeave, last->leave.value_or(Equity()).points() / 16);
  }
  const double total = std::max(pool_.size, 1);
  int vowels = 0;
  for (const Letter tile : rules_.tiles.faces()) {
    set(whole::kFaces + (3 * index(tile)) + 1, std::min(unseen_[tile], 2) / 2.0);
    set(whole::kFaces + (3 * index(tile)) + 2, unseen_[tile] * rules_.rack_size / total);
    vowels += rules_.tiles.vowels().contains(tile) ? unseen_[tile] : 0;
  }
  set(whole::kPoolOutlook, draw_outlook(leaves_, {}, unseen_) / 2);
  set(whole::kPoolPoints, (rules_.tiles.points(unseen_) / total) - 2);
  set(whole::kPoolVowels, ((vowels / total) - 0.4) * 6);
}

const Encoder::Leave& Encoder::leave_of(const Rack& tiles, int drawn) {
  const auto known = std::ranges::find_if(known_leaves_, [&](const Leave& leave) {
    return leave.drawn == drawn && leave.tiles == tiles;
  });
  if (known != known_leaves_.end()) return *known;
  constexpr int kFewDrawn = 2;
  const bool is_sampled = is_pool_small() || drawn <= kFewDrawn;
  const bool has_outlook = tiles.size() < rules_.rack_size - 1;
  Leave leave{.tiles = tiles,
              .drawn = drawn,
              .value = static_cast<float>(leaves_.value(tiles).points()),
              .outlook = has_outlook ? draw_outlook(leaves_, tiles, unseen_) : 0,
              .odds = RackOdds(rules_.tiles, unseen_, tiles, drawn)};
  // A rack that the bag cannot fill has no bingo, which an empty pile stands for.
  const bool is_full = tiles.size() + drawn == rules_.rack_size;
  if (is_sampled)
    leave.bingos = &bingos_.emplace_back(rules_, lexicon_, tiles, is_full ? pool_ : Pile());
  return known_leaves_.emplace_back(leave);
}

void Encoder::describe_leave(const Leave& leave) {
  int vowels = 0;
  for (const Letter tile : leave.tiles) {
    set(whole::kFaces + (3 * index(tile)), leave.tiles.count(tile));
    vowels += rules_.tiles.vowels().contains(tile) ? 1 : 0;
  }
  set(whole::kTilesKept + leave.tiles.size(), 1);
  set(whole::kShortRack, (rules_.rack_size - leave.tiles.size() - leave.drawn) / 3.0);
  set(whole::kLeave, leave.value / 16);
  set(whole::kDrawOutlook, leave.outlook * static_cast<float>(leave.drawn) / 8);
  set(whole::kPointsKept, rules_.tiles.points(leave.tiles) / 10.0);
  set(whole::kVowelsKept, vowels - (0.4 * leave.tiles.size()));
}

void Encoder::describe_bingos(int first, const ContactSurvey::Player& player) {
  if (player.bingos == nullptr) return;
  set(first, 1);
  set(first + 1, 2 * BingoOdds::chance(player.bingos->spelling()));
  set(first + 2, 3 * BingoOdds::chance(player.playable));
  set(first + 3, 3 * BingoOdds::chance(player.playable_twice));
}

void Encoder::describe_stuck_tiles(const Rack& kept, LetterSet hooked) {
  int unseen_points = 0;
  int kept_points = 0;
  for (const Letter letter : LetterSet(rules_.alphabet().letters().bits() & ~hooked.bits())) {
    unseen_points += unseen_[letter] * rules_.tiles.points(letter);
    kept_points += kept.count(letter) * rules_.tiles.points(letter);
  }
  set(whole::kOtherStuck, unseen_points * rules_.rack_size / 8.0 / pool_.size);
  set(whole::kOwnStuck, kept_points / 8.0);
}

const Inputs& Encoder::after(const Candidate& move) {
  const PublicState& table = view_.table;
  const auto* placement = std::get_if<Placement>(&move.move);
  const Rack kept = leave_after(table.board, view_.rack, move.move);
  const int spent = view_.rack.size() - kept.size();
  const Leave& leave = leave_of(kept, std::min(spent, table.bag_size));
  const int bag = table.bag_size - (placement != nullptr ? leave.drawn : 0);
  const float lateness = static_cast<float>(std::max(28 - bag, 0)) / 28;

  constexpr float kTempo = 18;  // What having the move is worth.
  inputs_.lead = lead_of(table, table.to_move) + move.score;
  inputs_.gain = leave.value - kTempo;
  inputs_.scale = 6 * std::sqrt(static_cast<float>(bag + 10));
  inputs_.whole = for_all_moves_;
  const float final_lead = static_cast<float>(inputs_.lead) + inputs_.gain;
  set(whole::kLead, std::clamp(final_lead / 100, -3.0F, 3.0F));
  set(whole::kLeadInScales, std::clamp(final_lead / inputs_.scale / 2, -3.0F, 3.0F));
  set(whole::kBag, bag / 50.0);
  set(whole::kLateness, lateness);
  if (bag < whole::kSmallBags) set(whole::kSmallBag + bag, 1);
  describe_leave(leave);

  const std::size_t mark = board_.mark();
  if (placement != nullptr) board_.place(fit(table.board, *placement));
  ContactSurvey::Player other{.rack = other_odds_, .bingos = other_bingos_};
  ContactSurvey::Player own{.rack = leave.odds, .bingos = leave.bingos};
  ContactSurvey survey(rules_, lexicon_, unseen_, other, own, leave.value, lateness);
  inputs_.contacts.clear();
  for (int number = 0; const HookLine& line : board_.lines())
    survey.add_line(line, number++, inputs_.contacts);
  board_.undo(mark);
  describe_bingos(whole::kOtherBingo, other);
  describe_bingos(whole::kOwnBingo, own);
  describe_stuck_tiles(kept, survey.hooked());
  return inputs_;
}

}  // namespace wordhall::net

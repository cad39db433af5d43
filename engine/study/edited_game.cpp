#include "engine/study/edited_game.hpp"

#include <map>
#include <ranges>

#include "engine/base/text.hpp"
#include "engine/crossword/ending.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/gcg_audit.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall {
namespace {

using gcg::Kind;
using gcg::Record;
using gcg::Turn;

// While a record is being changed, a turn's `line` is its place before the change, or one of these.
constexpr int kNewLine = 0;
constexpr int kNewLineWithOwnScore = -1;

bool is_decision(const Turn& turn) { return turn.kind <= Kind::kPass; }
bool is_ending(const Turn& turn) {
  return turn.kind == Kind::kOutBonus || turn.kind == Kind::kRackPenalty;
}

Record first_turns(Record record, std::size_t count) {
  if (count < record.turns.size()) record.last_racks.clear();
  record.turns.resize(count);
  return record;
}

std::size_t count_playable(const Record& record, const Rules& rules) {
  if (record.turns.empty() || gcg::audit(record, rules, nullptr)) return record.turns.size();
  const auto counts = std::views::iota(1, static_cast<int>(record.turns.size()));
  const auto can_be_played = [&](int count) {
    return gcg::audit(first_turns(record, count), rules, nullptr).has_value();
  };
  return std::ranges::partition_point(counts, can_be_played) - counts.begin();
}

Result<> check_rack(const Rules& rules, const View& view, const Rack& rack) {
  const int held = view.table[view.table.to_move].rack_size;
  if (rack.size() > std::max(held, view.table.bag_size > 0 ? rules.rack_size : 0)) {
    return fail("bad-rack", "{} are too many tiles: the player holds {}",
                rules.alphabet().write(rack), held);
  }
  const TileCounts left = view.table.board.rest_of(rules.tiles.counts());
  for (const Letter tile : rack) {
    if (rack.count(tile) <= left[tile]) continue;
    return fail("bad-rack", "only {} of {} can be left; a blank is written in lower case, or as ?",
                std::max(left[tile], 0), rules.alphabet().label(tile));
  }
  return {};
}

Rack rack_of_all(const TileCounts& tiles, const Rules& rules) {
  Rack rack;
  for (const Letter tile : rules.tiles.faces()) {
    for (int copy = 0; copy < tiles[tile] && rack.size() < kLargestRack; ++copy) rack.add(tile);
  }
  return rack;
}

// Nothing unless the racks can be worked out.
std::optional<std::vector<Turn>> ending_of(const Record& record, const gcg::Replay& replay,
                                           const Rules& rules) {
  const PublicState& table = replay.next.view.table;
  std::array<Rack, kMaxCrosswordPlayers> racks{};
  const bool went_out = std::ranges::count(table.seats, 0, &Standing::rack_size) > 0;
  for (const gcg::Decision& decision : replay.decisions) {
    const bool keeps_rack =
        decision.rack_is_known && (decision.withdrawn || decision.move == Move(Pass{}));
    racks[index(decision.view.table.to_move)] =
        keeps_rack && !went_out ? decision.view.rack : Rack();
  }
  const TileCounts left = table.board.rest_of(rules.tiles.counts());
  for (const Seat seat : table.active_seats()) {
    if (went_out && table.seats.size() == 2 && left.total() == table[seat].rack_size)
      racks[index(seat)] = rack_of_all(left, rules);
    if (racks[index(seat)].size() != table[seat].rack_size) return {};
  }
  std::vector<crossword::Event> events;
  crossword::append_ending(rules, table, racks, {},
                           went_out ? EndReason::kOut : EndReason::kScoreless, events);
  std::vector<Turn> turns;
  for (const crossword::Event& event : events) {
    const auto* scored = std::get_if<event::RackScored>(&event);
    if (scored == nullptr) continue;
    const std::string tiles = rules.alphabet().write(scored->tiles, Spelling::kExact);
    turns.push_back({.nick = record.players[index(scored->seat)].nick,
                     .kind = scored->went_out ? Kind::kOutBonus : Kind::kRackPenalty,
                     .rack = scored->went_out ? "" : tiles,
                     .tiles = tiles,
                     .score = scored->points});
  }
  return turns;
}

}  // namespace

Result<EditedGame> EditedGame::open(Record record, const Rules& rules, const Lexicon& lexicon) {
  WH_TRY(gcg::check_length(record));
  for (int line = 0; Turn & turn : record.turns) turn.line = ++line;
  const std::size_t playable = count_playable(record, rules);
  EditedGame game(record, rules, lexicon);
  Record played = first_turns(record, playable);
  if (playable < record.turns.size()) {
    game.problem_ = gcg::audit(record, rules, nullptr).error();
    played.last_racks.assign(record.players.size(), record.turns[playable].rack);
  }
  game.replay_ = WH_TRY(gcg::decisions_of(played, rules, lexicon));
  return game;
}

const gcg::Decision& EditedGame::decision_at(int line) const {
  return **replay_.at_line(std::clamp(line, 1, playable() + 1));
}

Result<> EditedGame::check_line(int line) const {
  if (line >= 1 && line <= std::ssize(record_.turns)) return {};
  return fail("no-such-turn", "nothing has been played there yet");
}

std::ptrdiff_t EditedGame::end_of_sequels(int line) const {
  return std::find_if(record_.turns.begin() + line, record_.turns.end(),
                      [](const Turn& turn) { return is_decision(turn) || is_ending(turn); }) -
         record_.turns.begin();
}

Result<Turn> EditedGame::turn_for(const gcg::Decision& decision, const Entry& entry) const {
  const Alphabet& alphabet = rules_->alphabet();
  const PublicState& table = decision.view.table;
  const auto explained = [&](const Refusal& why) { return describe(why, alphabet); };
  Turn turn{.line = entry.score ? kNewLineWithOwnScore : kNewLine,
            .nick = record_.players[index(table.to_move)].nick,
            .score = entry.score.value_or(0)};
  Rack used;
  if (const auto* placement = entry.move ? std::get_if<Placement>(&*entry.move) : nullptr) {
    const Play play =
        WH_TRY(check_placement(*rules_, table.board, {}, *placement).map_error(explained));
    turn.kind = Kind::kPlay;
    turn.at = play.word.at;
    turn.tiles = dotted_word(play, alphabet);
    used = play.tiles_used();
  } else if (entry.move != Move(Pass{})) {
    if (entry.move) used = std::get<Exchange>(*entry.move).tiles;
    const int count = entry.move ? used.size() : entry.exchanged;
    if (count > rules_->rack_size)
      return tl::unexpected(explained(refusal::TooManyTiles{rules_->rack_size}));
    if (count > table.bag_size)
      return tl::unexpected(
          explained(refusal::BagTooSmall{.holds = table.bag_size, .needs = count}));
    turn.kind = Kind::kExchange;
    turn.tiles = entry.move ? alphabet.write(used, Spelling::kExact) : std::to_string(count);
  }
  Rack rack = entry.rack;
  const Rack missing = used.without(rack);
  if (rack.size() + missing.size() > rules_->rack_size)
    return tl::unexpected(explained(refusal::NotOnRack{.missing = missing, .rack = rack}));
  rack.add(missing);
  WH_TRY(check_rack(*rules_, decision.view, rack));
  turn.rack = alphabet.write(rack, Spelling::kExact);
  return turn;
}

Result<Record> EditedGame::with_move(int line, const Entry& entry, Place place) const {
  const auto at = static_cast<std::ptrdiff_t>(decision_at(line).turn);
  Record changed = first_turns(record_, at);
  // A turn that was left out is not that of the player who now stands in its place.
  const gcg::Replay before = WH_TRY(gcg::decisions_of(changed, *rules_, *lexicon_));
  if (before.is_over) return fail("game-over", "the game is over; correct an earlier turn instead");
  const bool replaces = place == Place::kReplace && at < std::ssize(record_.turns);
  Turn& turn = changed.turns.emplace_back(
      WH_TRY(turn_for(place == Place::kInsert ? before.next : decision_at(line), entry)));
  std::ptrdiff_t rest = place == Place::kBranch ? std::ssize(record_.turns) : at;
  if (replaces) {
    turn.nick = record_.turns[at].nick;
    turn.note = record_.turns[at].note;
    rest = turn.kind == Kind::kPlay ? at + 1 : end_of_sequels(static_cast<int>(at) + 1);
  }
  changed.turns.insert(changed.turns.end(), record_.turns.begin() + rest, record_.turns.end());
  changed.last_racks =
      replaces || place == Place::kInsert ? record_.last_racks : std::vector<std::string>();
  return settled(std::move(changed));
}

Result<Record> EditedGame::without_turn(int line) const {
  WH_TRY(check_line(line));
  Record changed = record_;
  const auto first = changed.turns.begin() + line - 1;
  changed.turns.erase(
      first, is_decision(*first) ? changed.turns.begin() + end_of_sequels(line) : first + 1);
  return settled(std::move(changed));
}

Result<Record> EditedGame::with_rack(int line, const Rack& rack) const {
  const gcg::Decision& decision = decision_at(line);
  WH_TRY(check_rack(*rules_, decision.view, rack));
  Record changed = record_;
  const std::string written = rules_->alphabet().write(rack, Spelling::kExact);
  if (decision.turn == record_.turns.size()) {
    changed.last_racks.assign(record_.players.size(), "");
    changed.last_racks[index(decision.view.table.to_move)] = written;
    return changed;
  }
  // The rack may be corrected before the move is, so a mismatch is only warned of.
  changed.turns[decision.turn].rack = written;
  if (rack.size() == decision.view.table[decision.view.table.to_move].rack_size || !decision.move)
    return changed;
  const Result<Turn> with_tiles_used = turn_for(decision, {.move = decision.move, .rack = rack});
  if (with_tiles_used) changed.turns[decision.turn].rack = with_tiles_used->rack;
  return changed;
}

Result<Record> EditedGame::with_note(int line, const std::string& note) const {
  Record changed = record_;
  (check_line(line) ? changed.turns[line - 1].note : changed.description) = text::trim(note);
  return changed;
}

Result<Record> EditedGame::with_sequel(int line, Kind kind, int points) const {
  WH_TRY(check_line(line));
  Record changed = record_;
  const Turn& turn = record_.turns[line - 1];
  if (kind != Kind::kTimePenalty && turn.kind != Kind::kPlay)
    return fail("bad-move", "only a play can be challenged");
  const auto first = changed.turns.begin() + line;
  const auto end = changed.turns.begin() + end_of_sequels(line);
  if (const auto there = std::ranges::find(first, end, kind, &Turn::kind); there != end) {
    changed.turns.erase(there);
  } else {
    changed.turns.insert(kind == Kind::kWithdrawal ? first : end,
                         {.nick = turn.nick,
                          .kind = kind,
                          .rack = kind == Kind::kWithdrawal ? turn.rack : "",
                          .score = kind == Kind::kTimePenalty ? -std::abs(points) : points});
  }
  return settled(std::move(changed));
}

Result<Record> EditedGame::with_names(std::span<const std::string> names) const {
  if (names.size() != record_.players.size())
    return fail("bad-field", "give a name for each of the {} players", record_.players.size());
  Record changed = record_;
  std::map<std::string, std::string> renamed;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    const std::string name = text::printable(text::trim(names[seat]));
    std::string nick = fmt::to_string(fmt::join(text::tokens(name), "_"));
    if (name == record_.players[seat].name) nick = record_.players[seat].nick;
    const auto is_taken = [&](const auto& entry) {
      return text::lower(entry.second) == text::lower(nick);
    };
    if (nick.empty() || std::ranges::any_of(renamed, is_taken))
      return fail("bad-field", "each player needs a name of their own");
    renamed[record_.players[seat].nick] = nick;
    changed.players[seat] = {.nick = nick, .name = name};
  }
  for (Turn& turn : changed.turns) {
    if (const gcg::Player* challenger = gcg::challenger_who_paid(record_, turn))
      turn.note = gcg::challenge_cost_note(renamed[challenger->nick], turn.score);
    turn.nick = renamed[turn.nick];
  }
  return changed;
}

Result<> EditedGame::rescore(Record& changed) const {
  const gcg::Audit before = WH_TRY(gcg::audit(first_turns(record_, playable()), *rules_, nullptr));
  const gcg::Audit after =
      WH_TRY(gcg::audit(first_turns(changed, count_playable(changed, *rules_)), *rules_, nullptr));
  const std::vector<int> opening =
      WH_TRY(gcg::audit(first_turns(record_, 0), *rules_, nullptr)).totals;
  std::map<std::string, int> totals;
  for (std::size_t seat = 0; seat < opening.size(); ++seat)
    totals[record_.players[seat].nick] = opening[seat];

  // Slips in adding up stood at the table too.
  std::map<int, int> slips;
  for (auto running = totals; const Turn& turn : record_.turns) {
    const int sum = running[turn.nick] + turn.score;
    slips[turn.line] = (running[turn.nick] = turn.total.value_or(sum)) - sum;
  }
  for (std::size_t number = 0; number < changed.turns.size(); ++number) {
    Turn& turn = changed.turns[number];
    const bool was_miscounted =
        turn.line > 0 && turn.line <= playable() && turn.score != before.turns[turn.line - 1].score;
    if (turn.kind == Kind::kWithdrawal && number > 0) {
      turn.score = -changed.turns[number - 1].score;
      slips.erase(turn.line);
    } else if (number < after.turns.size() && !was_miscounted &&
               turn.line != kNewLineWithOwnScore) {
      turn.score = after.turns[number].score;
    }
    turn.total = totals[turn.nick] += turn.score + slips[turn.line];
  }
  return {};
}

Result<Record> EditedGame::settled(Record changed) const {
  WH_TRY(gcg::check_length(changed));
  Record unended = changed;
  std::erase_if(unended.turns, is_ending);
  if (const Result<gcg::Replay> replay = gcg::decisions_of(unended, *rules_, *lexicon_)) {
    const auto ending = replay->is_over ? ending_of(unended, *replay, *rules_) : std::nullopt;
    const auto old = std::ranges::find_if(changed.turns, is_ending);
    const auto tiles_of = [&](const Turn& turn) {
      return rules_->alphabet().read_rack(turn.tiles);
    };
    const auto is_old = [&](const Turn& turn) {
      return old != changed.turns.end() && turn.nick == old->nick &&
             tiles_of(turn) == tiles_of(*old);
    };
    if (ending && std::ranges::none_of(*ending, is_old)) {
      unended.turns.insert(unended.turns.end(), ending->begin(), ending->end());
      changed = unended;
    }
    // A record may end by rules that we do not know, and that stands while its board does.
    if (!replay->is_over && replay->next.view.table.board != replay_.next.view.table.board)
      changed = unended;
  }
  WH_TRY(rescore(changed));
  return changed;
}

}  // namespace wordhall

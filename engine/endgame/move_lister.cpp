#include "engine/endgame/move_lister.hpp"

#include "engine/base/instructions.hpp"
#include "engine/endgame/prospects.hpp"
#include "engine/endgame/threats.hpp"

namespace wordhall::endgame {

MoveLister::MoveLister(const Rules& rules, const Lexicon& lexicon, std::size_t memo_bytes)
    : rules_(rules),
      stake_(rules.spread_per_rack_point()),
      board_(rules, lexicon,
             memo_bytes == 0 ? HookBoard::Use::kBrief : HookBoard::Use::kLongSearch),
      spellers_{LineSpeller(rules, lexicon), LineSpeller(rules, lexicon)},
      memo_(memo_bytes) {}

Turn MoveLister::set_up(const Position& position) {
  LetterSet letters;
  for (const int side : {0, 1}) {
    spellers_[side].take_up(position.racks[side]);
    letters |= hand(side).playable(hand(side).whole());
  }
  board_.show(position.board, letters);
  // Passing back and forth changes nothing, so only the last two passes that the rules allow count.
  return {.own = hand(0).whole(),
          .other = hand(1).whole(),
          .pass_ends_game = position.scoreless_turns + 1 >= 2 * rules_.scoreless_rounds &&
                            rules_.scoreless_rounds > 0};
}

std::uint64_t MoveLister::key(const Turn& turn) const { return board_.key() ^ racks_key(turn); }

std::uint64_t MoveLister::key_after(const Turn& turn, const LinePlay& play) const {
  return board_.key_after(play.line, play.fresh, play.tiles.data()) ^ racks_key(turn.after(play));
}

std::uint64_t MoveLister::racks_key(const Turn& turn) const {
  return hand(turn.side)[turn.own].tiles_key ^
         std::rotl(hand(1 - turn.side)[turn.other].tiles_key, turn.pass_ends_game ? 21 : 42);
}

std::size_t MoveLister::make(const LinePlay& play) {
  return play.fresh == 0 ? board_.mark() : board_.place(play.line, play.fresh, play.tiles.data());
}

MoveLister::Lists MoveLister::plays_of(int side, Held held) {
  const bool is_opening = board_.key() == 0;
  const std::uint64_t rack_key = hand(side)[held].key + (is_opening ? 1 : 0);
  const std::span<const HookLine> lines = board_.lines();
  std::array<PlayMemo::Entry, HookBoard::kMaxLines> entries;
  std::uint64_t missing = 0;
  for (std::size_t number = 0; number < lines.size(); ++number) {
    const std::uint64_t key = lines[number].summary.key ^ rack_key;
    entries[number] = memo_.recent(key);
    missing |= std::uint64_t{entries[number].key != key} << number;
  }
  for (const int number : SetBits(missing)) memo_.prefetch(lines[number].summary.key ^ rack_key);
  for (const int number : SetBits(missing)) {
    const HookLine& line = lines[number];
    entries[number] = memo_.find(line.summary.key ^ rack_key, [&](std::vector<LinePlay>& plays) {
      std::uint32_t anchors = line.anchors();
      for (int position = 0; is_opening && position < line.length; ++position)
        anchors |= line.origin + position == rules_.layout.start() ? 1U << position : 0;
      spellers_[side].spell(line, number, anchors, held, plays);
    });
  }
  Lists lists;
  int count = 0;
  for (const PlayMemo::Entry& entry : std::span(entries).first(lines.size())) {
    lists[count] = entry;
    count += entry.count > 0 ? 1 : 0;
  }
  lists.resize(count);
  return lists;
}

int MoveLister::list(const Turn& turn, int alpha, int beta, std::vector<Option>& options) {
  int best_dropped = 0;
  run_with(Instructions::kBest, [&] { best_dropped = gather(turn, alpha, beta, options); });
  return best_dropped;
}

const LinePlay* MoveLister::way_out(const Lists& lists, int least_score) const {
  for (const PlayMemo::Entry& entry : lists) {
    if (entry.best_out == PlayMemo::kNoWayOut || entry.best_out < least_score) continue;
    return &*std::ranges::find_if(memo_.plays(entry), [&](const LinePlay& play) {
      return play.leave == 0 && play.score == entry.best_out;
    });
  }
  return nullptr;
}

int MoveLister::gather(const Turn& turn, int alpha, int beta, std::vector<Option>& options) {
  memo_.make_room();
  const Hand& own_hand = hand(turn.side);
  const Hand& other_hand = hand(1 - turn.side);
  const int out_bonus = stake_ * other_hand[turn.other].points;
  const auto ending = [](const LinePlay& play, std::uint32_t number, int value) {
    return Option{
        .play = play, .guess = value, .ceiling = value, .number = number, .ends_game = true};
  };

  const Lists own_lists = plays_of(turn.side, turn.own);
  if (const LinePlay* out = way_out(own_lists, beta - out_bonus)) {
    options.push_back(ending(*out, 0, out->score + out_bonus));
    return -kInfinite;
  }

  Threats threats;
  Prospects other(other_hand, turn.other, stake_);
  for (const PlayMemo::Entry& entry : plays_of(1 - turn.side, turn.other)) {
    for (const LinePlay& play : memo_.plays(entry)) {
      other.add(play);
      if (play.leave == 0) threats.add(play);
    }
  }
  threats.locate(board_.lines());

  Prospects own(own_hand, turn.own, stake_);
  const std::size_t first = options.size();
  int best_dropped = -kInfinite;
  std::uint32_t number = 0;
  const auto consider = [&](const LinePlay& play) {
    Option option{.play = play, .number = ++number};
    const int kept = own_hand[play.leave].points;
    if (play.leave == 0) {
      option = ending(play, number, play.score + out_bonus);
    } else if (play.fresh == 0 && turn.pass_ends_game) {
      option = ending(play, number, (out_bonus - (stake_ * kept)) / 2);
    } else if (const std::optional<int> reply = threats.surviving(play)) {
      option.ceiling = play.score - *reply - (stake_ * kept);
    }
    if (option.ceiling > alpha) {
      options.push_back(option);
    } else {
      best_dropped = std::max(best_dropped, option.ceiling);
    }
  };
  for (const PlayMemo::Entry& entry : own_lists) {
    for (const LinePlay& play : memo_.plays(entry)) {
      own.add(play);
      consider(play);
    }
  }
  consider({.leave = turn.own});
  if (options.size() == first) return best_dropped;

  own.finish();
  other.finish();
  for (Option& option : std::span(options).subspan(first)) {
    if (!option.ends_game)
      option.guess =
          std::min(option.ceiling, option.play.score + own.race(option.play.leave, other));
  }
  return best_dropped;
}

Move MoveLister::move_of(const LinePlay& play) const {
  if (play.fresh == 0) return Pass{};
  const HookLine& line = board_.lines()[play.line];
  const std::uint32_t covered = line.summary.occupied | play.fresh;
  const int start = run_start(covered, std::countr_zero(std::uint32_t{play.fresh}));
  Placement word{.at = {.direction = line.origin.direction, .square = line.origin + start}};
  const Tile* fresh = play.tiles.data();
  for (int position = start; has_bit(covered, position); ++position) {
    const Tile old = line.spots[position].tile;
    word.tiles.push_back(old.empty() ? *fresh++ : old);
  }
  return word;
}

}  // namespace wordhall::endgame

#include "bots/fuzzing/design.hpp"

namespace wordhall::fuzzing {
namespace {

// Any number of winners divides it.
constexpr int kWholeWin = 840;

bool can_be_played(const Rules& rules, WordView word, TileCounts& tiles) {
  const auto length = std::ssize(word);
  if (rules.game == GameKind::kBoggle) return length >= rules.boggle.min_length;
  if (length > std::max(rules.layout.rows(), rules.layout.columns())) return false;
  return rules.game == GameKind::kLetters || shortfall(word, tiles) <= tiles[kBlank];
}

std::vector<std::string> unused_tiles_of(const Subject& subject) {
  const Alphabet& alphabet = subject.knowledge.lexicon.alphabet();
  TileCounts tiles = subject.rules.tiles.counts();
  LetterSet used;
  for (std::size_t number = 0; const LetterSet letters : subject.words.letters()) {
    const WordView word = subject.words[number++];
    if ((used | letters) != used && can_be_played(subject.rules, word, tiles)) used |= letters;
  }
  std::vector<std::string> unused;
  for (const Letter letter : alphabet.letters()) {
    const bool in_play = subject.rules.game != GameKind::kCrossword || tiles[letter] > 0;
    if (in_play && !used.contains(letter)) unused.push_back(alphabet.label(letter));
  }
  return unused;
}

// Wilson's, which stays honest when one side always wins.
Estimate share_of(double share, double games) {
  const double weight = kZ95 * kZ95 / games;
  const double centre = (share + (weight / 2)) / (1 + weight);
  const double margin = std::sqrt(weight * ((share * (1 - share)) + (weight / 4))) / (1 + weight);
  return {.value = share, .low = centre - margin, .high = centre + margin};
}

std::int64_t accepted(const PlayedGame& game, Kind kind) {
  const auto place = static_cast<std::size_t>(kind);
  return game.actions.tried[place] - game.actions.refused[place];
}

}  // namespace

Design::Design(const Subject& subject)
    : players(sensible_players(subject.rules)),
      unused_tiles(unused_tiles_of(subject)),
      game_(subject.rules.game),
      scorer_(subject.scorer) {}

int Design::length_of(const PlayedGame& game) const {
  if (game_ != GameKind::kBoggle) return game.last.players().turns_taken;
  const boggle::Puzzle& puzzle = game.last.view<protocol::BoggleView>(Seat{}).view().round.puzzle;
  return boggle::Scorer(*scorer_).summarise(puzzle.grid, puzzle.options).count;
}

void Design::add(const PlayedGame& game, std::int64_t number) {
  ++games;
  const Scoreboard& result = game.last.players();
  const auto has_scored = [](const Standing& seat) { return seat.score > 0; };
  if (accepted(game, Kind::kPlay) + accepted(game, Kind::kWord) == 0 &&
      std::ranges::none_of(result.seats, has_scored))
    ++wordless;
  if (!result.ending) {
    ++cannot_end;
    if (endless_example && number > example_number_) return;
    endless_example = {.players = players, .seed = game.script.seed, .steps = game.needed};
    example_number_ = number;
    return;
  }
  ++endings[result.ending->reason];
  lengths.add(length_of(game));
  int lead = 0;
  for (const Standing& seat : result.seats) {
    scores.add(seat.score);
    lead += result.seats[0].score - seat.score;
  }
  first_leads_.add(lead);
  const std::vector<Seat>& winners = result.ending->winners;
  const bool won = std::ranges::count(winners, Seat{0}) > 0;
  first_wins_.add(won ? kWholeWin / static_cast<int>(winners.size()) : 0);
}

std::optional<Advantage> Design::first_player() const {
  if (players < 2 || game_ == GameKind::kBoggle || first_wins_.size() < 2) return {};
  const Estimate lead = first_leads_.mean();
  const double others = players - 1;
  return Advantage{
      .wins =
          share_of(first_wins_.mean().value / kWholeWin, static_cast<double>(first_wins_.size())),
      .lead = {.value = lead.value / others, .low = lead.low / others, .high = lead.high / others}};
}

}  // namespace wordhall::fuzzing

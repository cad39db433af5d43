#include "engine/boggle/puzzle.hpp"

#include <map>

#include "engine/base/text.hpp"

namespace wordhall::boggle {
namespace {

class Tracer {
 public:
  enum class LastFace : bool { kWhole, kBegun };

  Tracer(const Puzzle& puzzle, const Alphabet& alphabet, Trail start, LastFace last_face)
      : puzzle_(puzzle), alphabet_(alphabet), start_(std::move(start)), last_face_(last_face) {}

  bool follow(WordView letters) {
    if (letters.empty()) return true;
    for (int cell = 0; cell < puzzle_.grid.cells.size(); ++cell) {
      if (puzzle_.grid.cells[cell] != letters.front() || !may_enter(cell)) continue;
      if (--steps_left_ < 0) return false;
      trail.push_back(static_cast<std::uint8_t>(cell));
      const Word face = letters_along(puzzle_.grid, std::span(trail).last(1), alphabet_);
      const auto [in_face, rest] = std::ranges::mismatch(face, letters);
      if (in_face == face.end() ? follow({rest, letters.end()})
                                : rest == letters.end() && last_face_ == LastFace::kBegun)
        return true;
      trail.pop_back();
    }
    return false;
  }

  Trail trail;

 private:
  [[nodiscard]] bool may_enter(int cell) const {
    if (trail.size() < start_.size() && start_[trail.size()] != cell) return false;
    return trail.empty() ||
           (puzzle_.touch(trail.back(), cell) && std::ranges::count(trail, cell) == 0);
  }

  const Puzzle& puzzle_;
  const Alphabet& alphabet_;
  Trail start_;
  LastFace last_face_;
  // Far more than any word needs. A long run of one letter on a grid full of it would take years.
  int steps_left_ = 20'000;
};

}  // namespace

std::optional<Trail> trace(const Puzzle& puzzle, const Alphabet& alphabet, WordView letters,
                           Trail start) {
  if (auto whole = trace_word(puzzle, alphabet, letters, start)) return whole;
  Tracer tracer(puzzle, alphabet, std::move(start), Tracer::LastFace::kBegun);
  return tracer.follow(letters) ? std::optional(tracer.trail) : std::nullopt;
}

std::optional<Trail> trace_word(const Puzzle& puzzle, const Alphabet& alphabet, WordView word,
                                Trail start) {
  Tracer tracer(puzzle, alphabet, std::move(start), Tracer::LastFace::kWhole);
  return tracer.follow(word) ? std::optional(tracer.trail) : std::nullopt;
}

Result<FoundWord> find_on_grid(const Puzzle& puzzle, const Alphabet& alphabet,
                               std::string_view typed) {
  const auto word = alphabet.read_word(text::trim(typed));
  if (!word || word->size() > kMaxWordLength)
    return fail("not-on-grid", "{} is not on the grid", text::quote(typed));
  const std::string shown = alphabet.spell(*word);
  if (std::ssize(*word) < puzzle.options.min_length) {
    return fail("too-short", "{} is too short: words have {} letters or more", shown,
                puzzle.options.min_length);
  }
  const auto trail = trace_word(puzzle, alphabet, *word);
  if (!trail) return fail("not-on-grid", "{} is not on the grid", shown);
  return FoundWord{.word = *word, .path = *trail};
}

Result<FoundWord> check_word(const Puzzle& puzzle, const Faces& faces, const Lexicon& lexicon,
                             std::string_view typed, std::span<const Word> found) {
  FoundWord traced = WH_TRY(find_on_grid(puzzle, faces.alphabet(), typed));
  const std::string shown = faces.alphabet().spell(traced.word);
  if (!faces.spell_word(lexicon.graph(), traced.word))
    return fail("unknown-words", "{} is not a word", shown);
  if (std::ranges::count(found, traced.word) > 0)
    return fail("already-found", "{} is already found", shown);
  return traced;
}

std::vector<PlayerScore> score_players(std::span<const std::vector<Word>> found) {
  return score_players(found, {});
}

std::vector<PlayerScore> score_players(std::span<const std::vector<Word>> found,
                                       const Options& options) {
  std::map<Word, int> finders;
  for (const std::vector<Word>& words : found) {
    for (const Word& word : words) ++finders[word];
  }
  std::vector<PlayerScore> scores;
  for (const std::vector<Word>& words : found) {
    PlayerScore& player = scores.emplace_back();
    for (const Word& word : words) (finders[word] > 1 ? player.shared : player.own).push_back(word);
    for (const Word& word : player.own) player.points += word_score(word, options);
  }
  return scores;
}

}  // namespace wordhall::boggle

#include "engine/crossword/refusal.hpp"

#include <fmt/ranges.h>

#include "engine/base/overloaded.hpp"
#include "engine/base/text.hpp"

namespace wordhall {

Error describe(const Refusal& why, const Alphabet& alphabet) {
  using namespace refusal;
  const auto failure = match(
      why, [](GameOver) { return fail("game-over", "the game is over"); },
      [](AlreadyResigned) { return fail("resigned", "you have resigned from this game"); },
      [](OutOfTurn) { return fail("out-of-turn", "it is not your turn"); },
      [](UnderReview) {
        return fail("under-review", "the last move must be accepted or refused first");
      },
      [](NotInThisGame) { return fail("not-allowed", "these rules have no such move"); },
      [](OffBoard) { return fail("off-board", "that goes off the board"); },
      [](Blocked r) { return fail("blocked-square", "no tile may go on {}", to_string(r.at)); },
      [&](Occupied r) {
        return fail("occupied", "{} already holds {}, not {}", to_string(r.at),
                    alphabet.label(r.there.letter()), alphabet.label(r.wanted.letter()));
      },
      [](LeavesGap r) {
        return fail("leaves-gap", "{} is empty, so the word has a gap", to_string(r.at));
      },
      [](NoNewTiles) { return fail("no-new-tiles", "the move uses no tile from the rack"); },
      [](SingleLetter) { return fail("single-letter", "a word needs at least two tiles"); },
      [](MissesStart r) {
        return fail("misses-start", "the first word must cover {}", to_string(r.start));
      },
      [](Disconnected) { return fail("disconnected", "the word must touch a tile on the board"); },
      [&](const NotOnRack& r) {
        const char* hint = "";
        if (r.rack.count(kBlank) > 0) hint = " (in a word, lower case plays a blank)";
        if (r.missing.count(kBlank) > 0) hint = " (lower case in a word means a blank)";
        return fail("not-on-rack", "the rack {} lacks {}{}", alphabet.write(r.rack),
                    alphabet.write(r.missing), hint);
      },
      [](TooManyTiles r) {
        return fail("too-many-tiles", "a rack holds only {} tiles", r.rack_size);
      },
      [](BagTooSmall r) {
        return fail("bag-too-small", "this exchange needs {} in the bag, which holds {}",
                    text::counted(r.needs, "tile"), r.holds);
      },
      [&](const UnknownWords& r) {
        std::vector<std::string> words;
        words.reserve(r.words.size());
        for (const Word& word : r.words) words.push_back(alphabet.spell(word));
        return fail("unknown-words", "{} {} not in the dictionary", fmt::join(words, ", "),
                    words.size() == 1 ? "is" : "are");
      });
  return failure.value();
}

}  // namespace wordhall

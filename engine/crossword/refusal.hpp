#pragma once

#include <variant>
#include <vector>

#include "engine/base/result.hpp"
#include "engine/crossword/square.hpp"
#include "engine/tiles/alphabet.hpp"

// Why the rules do not allow something, as facts that a front end can put in its own words.
namespace wordhall::refusal {

struct GameOver {};
struct AlreadyResigned {};
struct OutOfTurn {};
struct UnderReview {};
struct NotInThisGame {};
struct OffBoard {};
struct Blocked {
  Square at;
};
struct Occupied {
  Square at;
  Tile there;
  Tile wanted;
};
struct LeavesGap {
  Square at;
};
struct NoNewTiles {};
struct SingleLetter {};
struct MissesStart {
  Square start;
};
struct Disconnected {};
struct NotOnRack {
  Rack missing;
  Rack rack;
};
struct TooManyTiles {
  int rack_size;
};
struct BagTooSmall {
  int holds;
  int needs;
};
struct UnknownWords {
  std::vector<Word> words;
};

}  // namespace wordhall::refusal

namespace wordhall {

using Refusal =
    std::variant<refusal::GameOver, refusal::AlreadyResigned, refusal::OutOfTurn,
                 refusal::UnderReview, refusal::NotInThisGame, refusal::OffBoard, refusal::Blocked,
                 refusal::Occupied, refusal::LeavesGap, refusal::NoNewTiles, refusal::SingleLetter,
                 refusal::MissesStart, refusal::Disconnected, refusal::NotOnRack,
                 refusal::TooManyTiles, refusal::BagTooSmall, refusal::UnknownWords>;

inline tl::unexpected<Refusal> refuse(Refusal why) { return tl::unexpected(std::move(why)); }

// A stable code and an English sentence.
Error describe(const Refusal& why, const Alphabet& alphabet);

}  // namespace wordhall

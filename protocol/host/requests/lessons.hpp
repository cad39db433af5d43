#pragma once

#include "protocol/host/requests/caller.hpp"

// What the requests about study share.
namespace wordhall::protocol {

Result<const Tutor*> tutor_of(const HallState& hall);

// The hall's own rules, or classic ones if those are for another game.
Result<Lesson> usual_lesson(const HallState& hall, std::string record = {});

// With the rules, words and record of a finished crossword game that `reader` may see.
Result<Lesson> stored_lesson(Database& database, int game, const std::string& reader,
                             const std::shared_ptr<const Lexicon>& usual);

// The player's latest finished crossword games in the letters of `lexicon`, to be judged by it.
std::vector<Tutor::OwnGame> own_games(Database& database, const std::string& nick,
                                      const std::shared_ptr<const Lexicon>& lexicon, int most);

// Anyone may take a guest's name next, so nothing is kept for one.
Result<> check_name_is_claimed(const User& user);

}  // namespace wordhall::protocol

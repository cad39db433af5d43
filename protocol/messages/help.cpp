#include "protocol/messages/help.hpp"

namespace wordhall::protocol {

Result<> check_help_allowed(Help help, const Rules& rules, std::string_view nick, int table) {
  const bool may_check =
      rules.word_check != WordCheck::kChallenge || rules.table.handicap_of(nick).lenient;
  if (rules.table.gives_hints_to(nick) || (help == Help::kWordCheck && may_check)) return {};
  return fail("not-allowed", "that opens when your game at table {} ends", table);
}

Result<const CrosswordView*> searchable(const AnyView& game, const Lexicon& lexicon) {
  const auto* crossword = std::get_if<CrosswordView>(&game);
  if (crossword == nullptr) return fail("not-allowed", "only a crossword game has hints");
  if (!crossword->view().rack.empty() &&
      crossword->rules().alphabet().same_letters(lexicon.alphabet()))
    return crossword;
  return fail("not-allowed", "there is no rack here that this dictionary can search");
}

}  // namespace wordhall::protocol

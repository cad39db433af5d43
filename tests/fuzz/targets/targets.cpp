#include "fuzz/targets/targets.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/preset.hpp"

namespace wordhall::fuzz {

const std::vector<Target>& targets() {
  static const std::vector<Target> all = [] {
    std::vector<Target> found;
    for (const auto& group : {protocol_targets(), text_targets(), binary_targets()})
      found.insert(found.end(), group.begin(), group.end());
    return found;
  }();
  return all;
}

const Rules& usual_rules() {
  static const Rules rules = builtin_rules("classic", TileSet::builtin("english").value()).value();
  return rules;
}

const Lexicon& small_lexicon() {
  static const Lexicon lexicon = [] {
    WordList words;
    for (const auto word : text::tokens("AA AT ATE CAT CATS EAT QI QUIT RETAINS SO TA TEA TEATS"))
      words.add(usual_rules().alphabet().read_word(word).value(), Tier{10});
    return Lexicon::compile(std::move(words), usual_rules().tiles, "small").value();
  }();
  return lexicon;
}

}  // namespace wordhall::fuzz

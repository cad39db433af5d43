#include "engine/study/meanings.hpp"

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/formats/cells.hpp"
#include "engine/formats/list_fields.hpp"
#include "engine/formats/list_layout.hpp"

namespace wordhall {
namespace {

// Hooks and alphagrams are one token, and counts have no letters.
std::string_view definition_in(std::string_view line, std::string_view word, std::string_view rest,
                               const list::Layout& layout) {
  const auto has_letters = [](std::string_view field) {
    return std::ranges::any_of(text::characters(field), text::is_letter);
  };
  if (layout.shape != list::Layout::Shape::kColumns) return has_letters(rest) ? rest : "";
  const std::vector<std::string_view> cells = cells_of(line, layout.separator);
  std::string_view best;
  for (const std::string_view cell : cells) {
    const bool is_prose = text::tokens(cell).size() > 1 ||
                          (cells.size() == 2 && list::casing_of(cell) != list::Casing::kUpper);
    if (cell != word && is_prose && has_letters(cell) && cell.size() > best.size()) best = cell;
  }
  return best;
}

}  // namespace

Result<std::size_t> Meanings::add_list(std::string_view text) {
  constexpr std::size_t kLongest = 1000;
  const list::Layout layout = WH_TRY(list::find_layout(text, ""));
  const std::size_t before = listed_.size();
  std::vector<std::string_view> words;
  for (list::Lines lines(text); const auto line = lines.next();) {
    // Most lists have no definitions, and some have millions of lines.
    if (line->number <= layout.last_heading ||
        line->text.find_first_of(" \t,;|=:") == std::string_view::npos)
      continue;
    const std::string_view rest = layout.pick(line->text, words);
    const std::string_view definition = definition_in(line->text, words.front(), rest, layout);
    const Result<Word> word = lexicon_.alphabet().read_word(list::unmarked(words.front()));
    if (!word || definition.empty()) continue;
    std::string& all = listed_[lexicon_.alphabet().spell(*word)];
    if (all.size() < kLongest)
      all += (all.empty() ? "" : " / ") + std::string(definition.substr(0, kLongest));
  }
  return listed_.size() - before;
}

void Meanings::add_english(WordNet wordnet) {
  wordnet_ = std::move(wordnet);
  corpus::load("words", "two-letter-meanings").value().at("meanings").get_to(two_letter_);
}

// Study lists point from an inflection to its root, as in "<walk=v> [v]".
std::string Meanings::in_list(const std::string& word) const {
  const auto found = listed_.find(word);
  if (found == listed_.end()) return {};
  const std::string& own = found->second;
  if (!own.starts_with('<')) return own;
  const auto root = listed_.find(lexicon_.alphabet().upper(own.substr(1, own.find('=') - 1)));
  return root == listed_.end() ? own : fmt::format("from {}: {}", root->first, root->second);
}

std::string Meanings::in_wordnet(const std::string& word) const {
  constexpr std::array kLabels = {"n.", "v.", "adj.", "adv."};
  const std::string small = text::lower(word);
  std::vector<std::string> senses;
  std::vector<std::string> inherited;
  for (std::size_t part = 0; part < kLabels.size(); ++part) {
    const std::string_view own = wordnet_.gloss(small, part);
    if (!own.empty()) senses.push_back(fmt::format("{} {}", kLabels[part], own));
    std::vector<std::string> roots = wordnet_.listed_roots(small, part);
    if (roots.empty() && own.empty() &&
        (!small.ends_with("ly") || wordnet_.gloss(small, 3).empty()))
      roots = WordNet::regular_roots(small, part);
    for (const std::string& root : roots) {
      const std::string_view gloss = wordnet_.gloss(root, part);
      const Result<Word> letters = lexicon_.alphabet().read_word(root);
      // WordNet's nouns of two letters are mostly symbols.
      if (gloss.empty() || root == small || (root.size() == 2 && part == 0) || !letters ||
          !lexicon_.contains(*letters))
        continue;
      inherited.push_back(fmt::format("from {}: {} {}", text::upper(root), kLabels[part], gloss));
      break;
    }
  }
  senses.insert(senses.end(), inherited.begin(), inherited.end());
  return fmt::to_string(fmt::join(senses, " / "));
}

std::optional<Meaning> Meanings::of(WordView word) const {
  const std::string spelled = lexicon_.alphabet().spell(word);
  const auto from = [](MeaningSource source, std::string_view text) {
    return Meaning{.text = text::printable(text), .source = source};
  };
  if (const std::string listed = in_list(spelled); !listed.empty())
    return from(MeaningSource::kList, listed);
  if (const auto ours = two_letter_.find(spelled); ours != two_letter_.end())
    return from(MeaningSource::kModelWritten, ours->second);
  if (const std::string found = in_wordnet(spelled); !found.empty())
    return from(MeaningSource::kWordNet, found);
  const auto singular = two_letter_.find(spelled.substr(0, 2));
  if (singular == two_letter_.end() || !singular->second.starts_with("n.") ||
      spelled != singular->first + 'S')
    return {};
  return from(MeaningSource::kModelWritten,
              fmt::format("from {}: {}", singular->first, singular->second));
}

}  // namespace wordhall

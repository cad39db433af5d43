#include "cli/commands/command.hpp"
#include "cli/common/batch.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/lexicon/word_search.hpp"

namespace wordhall::cli {
namespace {

class CheckWord final : public Command {
 public:
  explicit CheckWord(CLI::App& parent)
      : Command(parent, "check-word", "Look up words, anagrams or a pattern",
                R"(  wordhall check-word qi za
  wordhall check-word --anagram 'RETAIN?'
  wordhall check-word --pattern 'C?T*')") {
    auto* words = app().add_option("WORD", words_, "Words; - reads them from standard input");
    words->type_name("");
    anagram_ = app().add_option("--anagram", rack_, "List the words of these tiles; ? is a blank");
    anagram_->type_name("RACK")->excludes(words);
    app()
        .add_flag("--partial", partial_, "With --anagram, also words of only some tiles")
        ->needs(anagram_);
    pattern_ =
        app().add_option("--pattern", pattern_text_, "List matches: ? is one tile, * any number");
    pattern_->type_name("PATTERN")->excludes(words);
    add_dictionary_flag();
    add_tiles_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    const bool searching = anagram_->count() + pattern_->count() > 0;
    if (words_.empty() && !searching) {
      return fail("usage", "give words to look up, --anagram RACK or --pattern PATTERN");
    }
    lexicon_ = WH_TRY(Setup(setup_flags()).lexicon());
    if (searching) return search();
    Status worst = Status::kSuccess;
    for (const std::string& word : words_) {
      worst = std::max(worst,
                       answer_input(output(), word, 1, [this](std::string_view typed, std::size_t) {
                         return look_up(text::trim(typed));
                       }));
    }
    return worst;
  }

 private:
  [[nodiscard]] Result<Answer> look_up(std::string_view typed) const {
    if (typed.empty()) return fail("bad-word", "the word is empty");
    if (typed.find_first_of("?*") != std::string_view::npos) {
      return fail("bad-word", "{} has wildcards; use --pattern or --anagram", text::quote(typed));
    }
    const auto word = lexicon_.alphabet().read_word(typed);
    const bool valid = word && lexicon_.contains(*word);
    const std::string shown =
        word ? lexicon_.alphabet().spell_for_list(*word) : lexicon_.alphabet().upper(typed);
    const Status status = valid ? Status::kSuccess : Status::kNo;
    if (output().json)
      return Answer{.text = json_line(entry(shown, valid ? *word : Word())), .status = status};
    const std::string reason = word ? "" : ": " + word.error().message;
    return Answer{.text = fmt::format("{} is {}a word in {}{}\n", text::printable(shown),
                                      valid ? "" : "not ", lexicon_.name(), reason),
                  .status = status};
  }

  // `known` is empty if the dictionary lacks the word.
  [[nodiscard]] Json entry(const std::string& shown, const Word& known) const {
    Json object = {{"word", shown}, {"valid", !known.empty()}};
    if (const Tier tier = lexicon_.tier(known); tier != Tier::kUnrated) object["tier"] = tier;
    return object;
  }

  // Either the rack or the pattern may be "-".
  Status search() {
    const bool racks_vary = anagram_->count() > 0 && pattern_text_ != "-";
    return answer_input(
        output(), racks_vary ? rack_ : pattern_text_, 1, [&](std::string_view input, std::size_t) {
          return racks_vary ? list_matches(input, pattern_text_) : list_matches(rack_, input);
        });
  }

  [[nodiscard]] Result<Answer> list_matches(std::string_view rack, std::string_view pattern) const {
    WordQuery query{.whole_rack = !partial_};
    if (anagram_->count() > 0) query.rack = WH_TRY(lexicon_.alphabet().read_rack(rack));
    if (pattern_->count() > 0) query.pattern = WH_TRY(Pattern::parse(pattern, lexicon_.alphabet()));
    std::vector<Word> found = find_words(lexicon_, query);
    if (partial_) std::ranges::stable_sort(found, std::greater(), &Word::size);
    Answer answer;
    const auto add_line = [&](const std::string& shown, Json object) {
      if (query.rack) object["rack"] = rack;
      if (query.pattern) object["pattern"] = pattern;
      object["matches"] = found.size();
      answer.text += output().json ? json_line(object) : shown + '\n';
    };
    for (const Word& word : found) {
      const std::string shown = lexicon_.alphabet().spell_for_list(word);
      add_line(shown, entry(shown, word));
    }
    if (!found.empty()) return answer;
    remark(fmt::format("no word fits {}{}", text::quote(query.rack ? rack : pattern),
                       query.rack && !partial_ ? "; --partial allows tiles to be left over" : ""));
    // A script must be able to pair each of its lines with an answer.
    if (rack_ == "-" || pattern_text_ == "-") add_line("", {{"valid", false}});
    answer.status = Status::kNo;
    return answer;
  }

  std::vector<std::string> words_;
  std::string rack_;
  std::string pattern_text_;
  bool partial_ = false;
  CLI::Option* anagram_;
  CLI::Option* pattern_;
  Lexicon lexicon_;
};

}  // namespace

std::unique_ptr<Command> check_word_command(CLI::App& app) {
  return std::make_unique<CheckWord>(app);
}

}  // namespace wordhall::cli

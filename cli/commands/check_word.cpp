#include "cli/commands/command.hpp"
#include "cli/display/word_view.hpp"
#include "cli/streaming/batch.hpp"
#include "engine/base/json.hpp"
#include "platform/meaning_files.hpp"

namespace wordhall::cli {
namespace {

class CheckWord final : public Command {
 public:
  explicit CheckWord(CLI::App& parent)
      : Command(parent, "check-word", "Look up words, or search for them",
                R"(  wordhall check-word qi za
  wordhall check-word care --details
  wordhall check-word --anagram 'RETAIN?'
  wordhall check-word --pattern 'C[AEIOU]T*' --length 5-6
  wordhall check-word --length 7 --vowels 5 --probability 1-5000)") {
    app().add_option("WORD", words_, "Words; - reads them from standard input")->type_name("");
    app().add_flag("--details", wants_details_, "Add hooks, probability and a definition");
    add_word_search_flags(search_, other_list_);
    add_dictionary_flag();
    add_tiles_flag();
    add_definitions_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    const bool searching = !search_.is_empty() || !other_list_.empty();
    if (words_.empty() != searching)
      return fail(
          "usage",
          "give either words to look up, or a search such as --anagram RACK or --pattern PATTERN");
    Setup setup(setup_flags());
    lexicon_ = WH_TRY(setup.lexicon());
    other_ = WH_TRY(other_lexicon(other_list_));
    finder_ = std::make_unique<WordFinder>(lexicon_, WH_TRY(setup.rules())->tiles);
    if (wants_details_) {
      details_ = std::make_unique<WordDetails>(
          *finder_,
          WH_TRY(load_meanings(lexicon_, setup_flags().dictionary, setup_flags().definitions)));
    }
    Status worst = searching ? search() : Status::kSuccess;
    for (const std::string& word : words_) {
      worst = std::max(worst,
                       answer_input(output(), word, 1, [this](std::string_view typed, std::size_t) {
                         return look_up(text::trim(typed));
                       }));
    }
    if (details_ && !output().json && !details_->credit().empty()) remark(details_->credit());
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
      return Answer{.text = json_line(entry(shown, word.value_or(Word()), valid)),
                    .status = status};
    if (valid && details_) return Answer{.text = details_->as_text(*word)};
    const std::string reason = word ? "" : ": " + word.error().message;
    return Answer{.text = fmt::format("{} is {}a word in {}{}\n", text::printable(shown),
                                      valid ? "" : "not ", lexicon_.name(), reason),
                  .status = status};
  }

  // `word` is empty if it cannot be spelled.
  [[nodiscard]] Json entry(const std::string& shown, const Word& word, bool valid) const {
    Json object = {{"word", shown}, {"valid", valid}};
    if (const Tier tier = lexicon_.tier(word); valid && tier != Tier::kUnrated)
      object["tier"] = tier;
    if (details_ && !word.empty()) object.update(details_->as_json(word));
    return object;
  }

  // Either the rack or the pattern may be "-".
  Status search() {
    const bool is_streamed = search_.anagram == "-" || search_.pattern == "-";
    return answer_input(output(), is_streamed ? "-" : "", 1,
                        [&](std::string_view input, std::size_t) {
                          WordSearch search = search_;
                          if (is_streamed)
                            (search.pattern == "-" ? search.pattern : search.anagram) = input;
                          return list_matches(search, is_streamed);
                        });
  }

  // A search may find a whole dictionary, so where it can be helped no JSON tree is built.
  [[nodiscard]] std::string line_for(const Word& word, std::string_view json_ending) const {
    const std::string shown = lexicon_.alphabet().spell_for_list(word);
    if (!output().json) return details_ ? details_->as_text(word) : shown + '\n';
    if (!details_) {
      const Tier tier = lexicon_.tier(word);
      return fmt::format(
          R"({{"word":"{}","valid":true{},{})", shown,
          tier == Tier::kUnrated ? "" : fmt::format(R"(,"tier":{})", static_cast<int>(tier)),
          json_ending);
    }
    std::string line = json::line(entry(shown, word, true));
    line.back() = ',';
    return line.append(json_ending);
  }

  [[nodiscard]] Result<Answer> list_matches(const WordSearch& search, bool is_streamed) const {
    const std::vector<Word> found = WH_TRY(finder_->find(search, other_ ? &*other_ : nullptr));
    Json about = Json::object();
    if (search.anagram) about["rack"] = *search.anagram;
    if (search.pattern) about["pattern"] = *search.pattern;
    about["matches"] = found.size();
    const std::string ending = json_line(about).substr(1);
    Answer answer;
    for (const Word& word : found) answer.text += line_for(word, ending);
    if (!found.empty()) return answer;
    const std::string asked = search.anagram.value_or(search.pattern.value_or(""));
    remark(fmt::format(
        "no word fits {}{}", asked.empty() ? "that search" : text::quote(asked),
        search.anagram && !search.partial ? "; --partial allows tiles to be left over" : ""));
    // A script must be able to pair each of its lines with an answer.
    if (is_streamed) answer.text = output().json ? R"({"valid":false,)" + ending : "\n";
    answer.status = Status::kNo;
    return answer;
  }

  std::vector<std::string> words_;
  WordSearch search_;
  std::string other_list_;
  bool wants_details_ = false;
  Lexicon lexicon_;
  std::optional<Lexicon> other_;
  std::unique_ptr<WordFinder> finder_;
  std::unique_ptr<WordDetails> details_;  // Null without --details.
};

}  // namespace

std::unique_ptr<Command> check_word_command(CLI::App& app) {
  return std::make_unique<CheckWord>(app);
}

}  // namespace wordhall::cli

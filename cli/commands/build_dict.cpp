#include <fmt/ranges.h>
#include <unistd.h>

#include "cli/commands/command.hpp"
#include "cli/common/progress.hpp"
#include "cli/common/tile_notices.hpp"
#include "engine/base/choice.hpp"
#include "engine/base/json.hpp"
#include "platform/dictionary_files.hpp"

namespace wordhall::cli {
namespace {

constexpr Choices<Skip, kSkipReasons> kSkipCodes{
    {"heading", "name", "no_tile", "not_letters", "too_short", "too_long"}};
constexpr Choices<Skip, kSkipReasons> kSkipPhrases{
    {"taken for a heading (move it down if it is a word)", "as a name or an abbreviation",
     "with a letter that has no tile", "with a digit, a sign or a space", "too short", "too long"}};

class BuildDict final : public Command {
 public:
  explicit BuildDict(CLI::App& parent)
      : Command(parent, "build-dict", "Compile word lists or a KWG into a dictionary",
                R"(  wordhall build-dict words.txt -o words.whd
  wordhall build-dict french --add family-words.txt -o french.whd
  wordhall build-dict table.csv --column 2 --tiles german -o german.whd
  wordhall build-dict --dump french.whd)") {
    app()
        .add_option("LIST", lists_,
                    "A word list or table, a KWG or a language; - is standard input")
        ->type_name("");
    app()
        .add_option("-o,--output", destination_, "Where to write; - is standard output")
        ->type_name("FILE");
    add_tiles_flag();
    app()
        .add_option("--column", column_,
                    "Of a table, which has the words: a number from 1, a heading, or all")
        ->type_name("COLUMN");
    app()
        .add_option("--replace", replacements_,
                    "What signs in the words stand for, as in 1=CH,2=LL")
        ->type_name("FROM=TO")
        ->delimiter(',')
        ->allow_extra_args(false);
    app().add_flag("--dump", dump_, "Turn a dictionary (or the default one) back into a list");
    app().add_flag("--drop-names", drop_names_, "Skip words with a capital letter");
    app().add_flag("--no-fold", no_fold_, "Skip words with accents that have no tile");
    add_number("--min-length", min_length_, kMinWordLength, kMaxWordLength, "Skip shorter words");
    for (auto* option :
         {app().add_option("--add", added_, "Also these words, whatever their case or length"),
          app().add_option("--exclude", excluded_, "Never these words")}) {
      option->type_name("FILE")->allow_extra_args(false);
    }
    app().add_flag("--scowl-levels", scowl_levels_,
                   "Rate words by their list's ending, as in words.35");
    app().add_option("--encoding", encoding_, "Of the lists (default UTF-8)")->type_name("NAME");
    app()
        .add_option("--name", name_, "What players see (default: the file's name)")
        ->type_name("TEXT");
    app().add_flag("--quiet", quiet_, "Print only errors");
    add_json_flag();
  }

  Result<Status> run() override {
    WH_TRY(check_destination());
    WH_TRY(dump_ ? dump() : build());
    return Status::kSuccess;
  }

 private:
  [[nodiscard]] Result<> check_destination() const {
    for (const auto* inputs : {&lists_, &added_, &excluded_}) {
      for (const std::string& input : *inputs) {
        if (std::error_code ignored; std::filesystem::equivalent(input, destination_, ignored)) {
          return fail("usage", "-o would replace the input {}; choose another name", input);
        }
      }
    }
    return {};
  }

  Result<> build() {
    if (lists_.empty() || destination_.empty()) {
      return fail("usage", "name the lists and where to write: build-dict words.txt -o words.whd");
    }
    if (destination_ == "-" && (output().json || ::isatty(STDOUT_FILENO) != 0))
      return fail("usage",
                  "-o - writes binary to standard output, so redirect that and leave out --json");
    const DictionarySource first = WH_TRY(DictionarySource::find(lists_.front()));
    const bool is_assumed = !WH_TRY(choose_tiles(first));
    const auto lexicon = compile();
    if (!lexicon && lexicon.error().code != "no-words") return tl::unexpected(lexicon.error());
    if (lexicon) WH_TRY(write_output(destination_, lexicon->file()));
    if (!lexicon || !quiet_) explain_skips();
    if (is_assumed && (!lexicon || (!quiet_ && !is_english(*lexicon))))
      remark(tiles_taken_for(first, tiles_));
    if (!lexicon) return tl::unexpected(lexicon.error());
    if (const std::string mismatch = mismatch_of(tiles_, *lexicon, first);
        !quiet_ && !mismatch.empty())
      remark(mismatch);
    if (destination_ != "-") summarise(*lexicon);
    return {};
  }

  // False if it is only a guess.
  Result<bool> choose_tiles(const DictionarySource& first) {
    const std::string& named = setup_flags().tiles;
    tiles_ = WH_TRY(
        load_tiles(named.empty() && first.language != nullptr ? first.language->tiles : named));
    if (!named.empty() || first.system_list != nullptr) return true;
    if (first.path.extension() != ".whd") return false;
    tiles_ = WH_TRY(Setup({.dictionary = first.path}).lexicon()).tiles();
    return true;
  }

  [[nodiscard]] Result<ListOptions> options_for_lists() const {
    ListOptions options{.drop_names = drop_names_, .min_length = min_length_, .column = column_};
    for (const std::string& pair : replacements_) {
      const std::size_t equals = pair.find('=', 1);
      if (equals == std::string::npos)
        return fail("usage", "--replace takes FROM=TO, as in 1=CH,2=LL, not {}", text::quote(pair));
      options.replacements.emplace_back(pair.substr(0, equals), pair.substr(equals + 1));
    }
    return options;
  }

  Result<Lexicon> compile() {
    Progress progress(!quiet_);
    WordList words;
    ListOptions options = WH_TRY(options_for_lists());
    for (const std::string& list : lists_) {
      options.tier = WH_TRY(tier_of(list));
      WH_TRY(read(list, options, words, progress));
    }
    for (const std::string& list : added_) {
      WH_TRY(read(list, {.tier = WH_TRY(tier_of(list))}, words, progress));
    }
    WordList unwanted;
    for (const std::string& list : excluded_) WH_TRY(read(list, {}, unwanted, progress));

    progress.begin("sorting");
    const std::size_t taken = words.size();
    words.sort();
    repeated_ = taken - words.size();
    unwanted.sort();
    words.remove(unwanted);
    left_out_ = taken - repeated_ - words.size();
    const Path usual_name = destination_ == "-" ? lists_.front() : destination_;
    return Lexicon::compile(std::move(words), tiles_,
                            name_.empty() ? usual_name.stem().string() : name_,
                            [&](std::string_view step) { progress.begin(step); });
  }

  [[nodiscard]] Result<Tier> tier_of(const std::string& list) const {
    if (!scowl_levels_) return Tier::kUnrated;
    const int level = text::to_int(list.substr(list.rfind('.') + 1)).value_or(0);
    if (level >= 1 && level <= 100) return static_cast<Tier>(level);
    return fail("usage", "with --scowl-levels, {} must end in a level from .1 to .100", list);
  }

  Result<> read(const std::string& name, ListOptions options, WordList& words, Progress& progress) {
    const DictionarySource list = WH_TRY(DictionarySource::find(name));
    const Blob file = WH_TRY(list.words_in(WH_TRY(read_file(list.path, kMaxDictionaryBytes))));
    const std::string source = list.path.filename().string();
    progress.begin("reading " + source);
    options.source = source;
    options.fold = !no_fold_;
    options.progress = [&](double fraction) { progress.advance(fraction); };
    return read_words(list.path, file, tiles_, list.system_list != nullptr ? "UTF-8" : encoding_,
                      list.adjusted(options, tiles_), words, report_);
  }

  void explain_skips() const {
    const auto explain = [](const ListReport::Finding& finding, std::string_view what) {
      if (finding.count == 0) return;
      remark(fmt::format("{}{}{}", what, finding.examples.empty() ? "" : ": ",
                         fmt::join(finding.examples, ", ")));
    };
    for (std::size_t reason = 0; reason < kSkipReasons; ++reason) {
      const auto& finding = report_.skipped[reason];
      explain(finding, fmt::format("skipped {} {}", finding.count, kSkipPhrases.names[reason]));
    }
    explain(report_.more_fields,
            fmt::format("ignored what follows the word on {}",
                        text::counted(static_cast<long long>(report_.more_fields.count), "line")));
    explain(report_.marked,
            fmt::format("took a lexicon's mark off {}",
                        text::counted(static_cast<long long>(report_.marked.count), "word")));
    for (const std::string& column : report_.columns)
      remark(fmt::format("took the words from {}; --column names another", column));
    explain(report_.folded,
            fmt::format("folded accents to suit {} tiles in {}", tiles_.name(),
                        text::counted(static_cast<long long>(report_.folded.count), "word")));
    for (const std::string& doubt : report_.doubts) {
      remark(fmt::format("read {} as a word; if that line is a title, put # before it", doubt));
    }
  }

  void summarise(const Lexicon& lexicon) const {
    if (output().json) {
      Json reasons = Json::object();
      for (std::size_t reason = 0; reason < kSkipReasons; ++reason) {
        reasons[std::string(kSkipCodes.names[reason])] = report_.skipped[reason].count;
      }
      Output::print(json_line({{"words", lexicon.size()},
                               {"skipped", report_.total_skipped()},
                               {"skipped_by_reason", reasons},
                               {"repeated", repeated_},
                               {"excluded", left_out_},
                               {"tiles", tiles_.name()},
                               {"fingerprint", lexicon.fingerprint()}}));
    } else if (!quiet_) {
      Output::print(
          fmt::format("Wrote {}: {} for {} tiles ({} skipped, {} repeated, {} excluded).\n",
                      text::printable(destination_),
                      text::counted(static_cast<long long>(lexicon.size()), "word"), tiles_.name(),
                      report_.total_skipped(), repeated_, left_out_));
    }
  }

  Result<> dump() {
    if (lists_.size() > 1) return fail("usage", "--dump takes one dictionary");
    SetupFlags flags = setup_flags();
    if (!lists_.empty()) flags.dictionary = lists_.front();
    const Lexicon lexicon = WH_TRY(Setup(flags).lexicon());
    std::string list;
    lexicon.graph().for_each_word([&](WordView word) {
      const std::string spelled = lexicon.alphabet().spell_for_list(word);
      list += output().json ? json_line({{"word", spelled}}) : spelled + '\n';
    });
    return write_output(destination_.empty() ? "-" : destination_, list);
  }

  std::vector<std::string> lists_;
  std::vector<std::string> added_;
  std::vector<std::string> excluded_;
  std::vector<std::string> replacements_;
  std::string column_;
  std::string destination_;
  std::string encoding_ = "UTF-8";
  std::string name_;
  int min_length_ = kMinWordLength;
  bool dump_ = false;
  bool drop_names_ = false;
  bool no_fold_ = false;
  bool scowl_levels_ = false;
  bool quiet_ = false;

  TileSet tiles_;
  ListReport report_;
  std::size_t repeated_ = 0;
  std::size_t left_out_ = 0;
};

}  // namespace

std::unique_ptr<Command> build_dict_command(CLI::App& app) {
  return std::make_unique<BuildDict>(app);
}

}  // namespace wordhall::cli

#include <fmt/ranges.h>

#include "cli/commands/command.hpp"
#include "cli/common/progress.hpp"
#include "engine/base/choice.hpp"
#include "engine/base/json.hpp"
#include "platform/dictionary_files.hpp"

namespace wordhall::cli {
namespace {

constexpr Choices<Skip, kSkipReasons> kSkipCodes{
    {"heading", "name", "no_tile", "not_letters", "too_short", "too_long"}};
constexpr Choices<Skip, kSkipReasons> kSkipPhrases{
    {"taken for a heading (move it down if it is a word)", "capitalised",
     "with a letter that has no tile", "with a digit or a sign", "too short", "too long"}};

class BuildDict final : public Command {
 public:
  explicit BuildDict(CLI::App& parent)
      : Command(parent, "build-dict", "Compile word lists or a KWG into a dictionary",
                R"(  wordhall build-dict words.txt -o words.whd
  wordhall build-dict /usr/share/dict/french --tiles french --drop-names -o french.whd
  wordhall build-dict --dump french.whd)") {
    app()
        .add_option("LIST", lists_, "One word a line, or a KWG; - is standard input")
        ->type_name("");
    app().add_option("-o,--output", destination_, "Where to write")->type_name("FILE");
    add_tiles_flag();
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
    tiles_ = WH_TRY(load_tiles(setup_flags().tiles));
    const auto lexicon = compile();
    if (!lexicon && lexicon.error().code == "no-words") explain_skips();
    if (!lexicon) return tl::unexpected(lexicon.error());
    WH_TRY(write_file(destination_, lexicon->file()));
    if (!quiet_) explain_skips();
    summarise(*lexicon);
    return {};
  }

  Result<Lexicon> compile() {
    Progress progress(!quiet_);
    WordList words;
    for (const std::string& list : lists_) {
      const Tier tier = WH_TRY(tier_of(list));
      WH_TRY(read(list, {.drop_names = drop_names_, .min_length = min_length_, .tier = tier}, words,
                  progress));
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
    return Lexicon::compile(std::move(words), tiles_,
                            name_.empty() ? Path(destination_).stem().string() : name_,
                            [&](std::string_view step) { progress.begin(step); });
  }

  [[nodiscard]] Result<Tier> tier_of(const std::string& list) const {
    if (!scowl_levels_) return Tier::kUnrated;
    const int level = text::to_int(list.substr(list.rfind('.') + 1)).value_or(0);
    if (level >= 1 && level <= 100) return static_cast<Tier>(level);
    return fail("usage", "with --scowl-levels, {} must end in a level from .1 to .100", list);
  }

  Result<> read(const Path& list, ListOptions options, WordList& words, Progress& progress) {
    const Blob file = WH_TRY(read_file(list, kMaxDictionaryBytes));
    const std::string source = list.filename().string();
    progress.begin("reading " + source);
    options.source = source;
    options.fold = !no_fold_;
    options.progress = [&](double fraction) { progress.advance(fraction); };
    return read_words(list, file, tiles_, encoding_, options, words, report_);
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
            fmt::format("ignored what follows the first field on {}",
                        text::counted(static_cast<long long>(report_.more_fields.count), "line")));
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
      const std::string spelled = lexicon.alphabet().spell(word);
      list += output().json ? json_line({{"word", spelled}}) : spelled + '\n';
    });
    if (!destination_.empty()) return write_file(destination_, list);
    Output::print(list);
    return {};
  }

  std::vector<std::string> lists_;
  std::vector<std::string> added_;
  std::vector<std::string> excluded_;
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

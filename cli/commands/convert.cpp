#include "cli/commands/command.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/gcg_for_magpie.hpp"

namespace wordhall::cli {
namespace {

class Convert final : public Command {
 public:
  explicit Convert(CLI::App& parent)
      : Command(parent, "convert", "Rewrite a game record so that another program loads it",
                R"(  wordhall convert game.gcg --for magpie -o for-magpie.gcg
  wordhall convert game.gcg --for magpie --lexicon CSW24 >for-magpie.gcg)") {
    app()
        .add_option("GAME.gcg", path_, "The record; - is standard input")
        ->required()
        ->type_name("");
    app()
        .add_option("--for", program_, "The program that is to read it: magpie")
        ->required()
        ->transform(CLI::IsMember({"magpie"}, CLI::ignore_case).description(""))
        ->type_name("PROGRAM");
    app()
        .add_option("-o,--output", destination_, "Where to write (default: standard output)")
        ->type_name("FILE");
    app()
        .add_option("--lexicon", lexicon_, "That program's name for the word list")
        ->type_name("NAME");
    add_record_encoding_flag(encoding_);
    add_rules_flags();
    add_json_flag();
  }

  Result<Status> run() override {
    if (std::error_code ignored; std::filesystem::equivalent(path_, destination_, ignored))
      return fail("usage", "-o would replace the true record; choose another name");
    const auto [record, warnings, rules, bytes] =
        WH_TRY(Setup(setup_flags()).read_record(path_, encoding_));
    WH_TRY(check_crossword(*rules));
    const auto [converted, changes] =
        WH_TRY(located(path_, gcg::for_magpie(record, *rules, lexicon_)));
    const std::string file = gcg::write(converted);
    if (!output().json || destination_ != "-") WH_TRY(write_output(destination_, file));
    if (output().json) {
      Output::print(json_line({{"file", path_}, {"gcg", file}, {"changes", changes}}));
      return Status::kSuccess;
    }
    for (const std::string& warning : warnings) remark(warning);
    for (const std::string& change : changes) remark(change);
    if (changes.empty()) remark("Nothing in the game had to change.");
    return Status::kSuccess;
  }

 private:
  std::string path_;
  std::string program_;
  std::string destination_ = "-";
  std::string lexicon_;
  std::string encoding_;
};

}  // namespace

std::unique_ptr<Command> convert_command(CLI::App& app) { return std::make_unique<Convert>(app); }

}  // namespace wordhall::cli

#include "cli/commands/command.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/gcg_draws.hpp"

namespace wordhall::cli {
namespace {

class Verify final : public Command {
 public:
  explicit Verify(CLI::App& parent)
      : Command(parent, "verify", "Check that a hosted game's tiles were drawn fairly",
                "  wordhall verify game-0001.gcg --hash THE_SHUFFLE_HASH_SHOWN_AT_THE_START") {
    app()
        .add_option("GAME.gcg", path_, "A record saved by a Wordhall host")
        ->required()
        ->type_name("");
    app().add_option("--hash", hash_, "The shuffle hash that the host published")->type_name("HEX");
    add_rules_flags();
    add_json_flag();
  }

  Result<Status> run() override {
    const auto [record, warnings, rules, bytes] =
        WH_TRY(Setup(setup_flags()).read_record(path_, ""));
    const auto hash =
        gcg::verify_draws(record, *rules, hash_.empty() ? std::nullopt : std::optional(hash_));
    if (!hash && hash.error().code != "unfair") return tl::unexpected(located(path_, hash).error());
    if (output().json) {
      Output::print(json_line({{"file", path_},
                               {"fair", hash.has_value()},
                               {hash ? "hash" : "reason", hash ? *hash : hash.error().message},
                               {"hash_checked", !hash_.empty()}}));
    } else if (!hash) {
      Output::print(
          fmt::format("The draws are wrong: {}.\n", text::printable(hash.error().message)));
    } else {
      Output::print(fmt::format(
          "Every draw follows from the shuffle hash\n{}\n{}", *hash,
          hash_.empty() ? "No hash was checked, so the host could have chosen that shuffle later. "
                          "Compare it\nwith the one shown at the start, or give that with --hash.\n"
                        : ""));
    }
    return hash ? Status::kSuccess : Status::kNo;
  }

 private:
  std::string path_;
  std::string hash_;
};

}  // namespace

std::unique_ptr<Command> verify_command(CLI::App& app) { return std::make_unique<Verify>(app); }

}  // namespace wordhall::cli

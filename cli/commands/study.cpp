#include "cli/commands/command.hpp"
#include "cli/hosting/browser.hpp"
#include "cli/hosting/hosting.hpp"
#include "cli/hosting/own_store.hpp"

namespace wordhall::cli {
namespace {

class StudyCommand final : public Command {
 public:
  explicit StudyCommand(CLI::App& parent)
      : Command(parent, "study", "Open the analysis board, words, quiz and puzzles in your browser",
                R"(  wordhall study
  wordhall study game.gcg --dict NWL23.txt)") {
    app().add_option("GAME.gcg", path_, "A record or a position to open")->type_name("");
    add_record_encoding_flag(encoding_);
    add_number("--port", port_, 0, UINT16_MAX,
               fmt::format("Default {}; 0 picks a free one", kPort));
    app().add_flag("--no-browser", only_prints_, "Only print the link");
    add_name_flag();
    add_threads_flag(threads_, Threads::kAll);
    add_rules_flags();
    add_values_flags();
    add_definitions_flag();
  }

  Result<Status> run() override {
    if (!has_page())
      return fail("usage", "this wordhall was built with WORDHALL_WEB off, so it has no page");
    const auto [name, flags] = WH_TRY(student());
    protocol::HallSettings hall = WH_TRY(settings_for(flags));
    Hosting hosting;
    // The browser keeps boards for each port, so the usual one is worth having.
    if (const auto port =
            hosting.listen(protocol::Address().host, static_cast<std::uint16_t>(port_));
        !port) {
      if (was_given("--port")) WH_TRY(port);
      WH_TRY(hosting.listen(protocol::Address().host, 0));
      remark(fmt::format("port {} is taken, so the boards that were kept there are not listed",
                         kPort));
    }
    hosting.serve(site_of_page());
    const std::string password = hall.password;
    WH_TRY(hosting.open({.hall = std::move(hall),
                         .database = WH_TRY(open_own_store(protocol::Database::Use::kShared))}));
    protocol::Link link = WH_TRY(own_link(hosting.address(), name, password));
    if (!path_.empty()) link = link.with("study", "file");
    Output::print(fmt::format(
        "You study at this link, which is for you alone:\n{}\nCtrl-C stops the host. Your "
        "boards stay in the browser.\n",
        link.to_string()));
    Output::flush();
    if (const Result<> opened = only_prints_ ? Result<>() : open_in_browser(link.to_string());
        !opened)
      remark(opened.error().message);
    hosting.run();
    WH_TRY(hosting.outcome());
    return Status::kSuccess;
  }

 private:
  static constexpr int kPort = protocol::kDefaultPort + 1;

  [[nodiscard]] Result<protocol::HallSettings> settings_for(SetupFlags flags) const {
    // As on a tournament's score sheet.
    if (flags.rules.empty()) flags.settings.insert(flags.settings.begin(), "end_racks=double");
    protocol::HallSettings hall = WH_TRY(hall_settings(flags, {}));
    WH_TRY(check_crossword(hall.rules));
    hall.is_for_study = hall.durable = hall.will_return = true;
    hall.games_to_restore.emplace();
    hall.password = WH_TRY(own_password());
    hall.limits = {.requests_a_second = 0,
                   .bots = 0,
                   .seconds_a_search = 3600,
                   .threads_a_search = threads_,
                   .cards = 2'000'000,
                   .cards_at_once = 200'000};
    if (path_.empty()) return hall;
    hall.opening_record = WH_TRY(read_file(path_, protocol::Limits::kRecordBytes)).bytes();
    if (!encoding_.empty()) {
      hall.opening_record = std::string(text::kByteOrderMark) +
                            WH_TRY(located(path_, text::decode(hall.opening_record, encoding_)));
    }
    if (text::trim(hall.opening_record).empty()) return fail("bad-gcg", "{} is empty", path_);
    const protocol::Lesson lesson{.rules = protocol::Preset(hall.rules),
                                  .lexicon = std::make_shared<const Lexicon>(hall.lexicon),
                                  .record = hall.opening_record};
    WH_TRY(located(path_, hall.tutor->study(lesson, {}, false)));
    return hall;
  }

  std::string path_;
  std::string encoding_;
  int port_ = kPort;
  bool only_prints_ = false;
  std::size_t threads_ = 1;
};

}  // namespace

std::unique_ptr<Command> study_command(CLI::App& app) {
  return std::make_unique<StudyCommand>(app);
}

}  // namespace wordhall::cli

#include <unistd.h>

#include "cli/command.hpp"
#include "cli/common/batch.hpp"
#include "cli/play/line_client.hpp"
#include "cli/play/visit.hpp"
#include "platform/places.hpp"
#include "protocol/client/dictionary_fetch.hpp"

namespace wordhall::cli {
namespace {

class Join final : public Command {
 public:
  explicit Join(CLI::App& parent)
      : Command(parent, "join", "Play at a host, by typing moves such as 8D WORD",
                R"(  wordhall join localhost --name ann
  wordhall join 192.168.1.20:7426 --name gran --watch)") {
    app()
        .add_option("HOST:PORT", address_, "Where the host is (default: this computer)")
        ->type_name("");
    app()
        .add_option("--name", nick_, "Your nickname (default: your login name)")
        ->type_name("NICK");
    app().add_flag("--watch", watch_, "Follow the games without a seat");
    app().add_flag("--plain")->description(
        "Lines of text, for pipes and screen readers (the only mode so far)");
    add_dictionary_flag();
    add_tiles_flag();
  }

  Result<Status> run() override {
    if (nick_.empty()) return fail("usage", "give your nickname with --name");
    Result<> visit = play();
    if (!visit && (visit.error().code == "game-started" || visit.error().code == "table-full")) {
      visit.error().message += "; add --watch to follow it";
    }
    return status_of_visit(output(), visit);
  }

 private:
  Result<> play() {
    LineClient::Settings settings{
        .watch = watch_, .colour = Output::colour(), .scripted = ::isatty(STDIN_FILENO) == 0};
    if (!setup_flags().dictionary.empty())
      settings.lexicon = WH_TRY(Setup(setup_flags()).lexicon());
    protocol::Client client = WH_TRY(visit_host(address_, nick_, false));
    if (!settings.lexicon) {
      auto lexicon = protocol::obtain_dictionary(client, remark);
      if (!lexicon && lexicon.error().code != "not-shared") return tl::unexpected(lexicon.error());
      if (lexicon) settings.lexicon = std::move(*lexicon);
    }
    LineReader input(STDIN_FILENO, kMaxInputLineBytes);
    return LineClient(client, input, std::move(settings)).run();
  }

  std::string address_;
  std::string nick_ = environment("USER");
  bool watch_ = false;
};

}  // namespace

std::unique_ptr<Command> join_command(CLI::App& app) { return std::make_unique<Join>(app); }

}  // namespace wordhall::cli

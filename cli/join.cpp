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
      : Command(parent, "join", "Meet people at a host and play, by typing moves such as 8D WORD",
                R"(  wordhall join localhost --name ann
  wordhall join 192.168.1.20:7426 --name gran --watch)") {
    app()
        .add_option("HOST:PORT", address_, "Where the host is (default: this computer)")
        ->type_name("");
    app()
        .add_option("--name", identity_.nick, "Your nickname (default: your login name)")
        ->type_name("NICK");
    app().add_flag("--watch", watch_, "Follow the games without a seat");
    app().add_flag("--plain")->description(
        "Lines of text, for pipes and screen readers (the only mode so far)");
    app()
        .add_option("--language", identity_.language, "Shown to others (default: from LANG)")
        ->type_name("TEXT");
    app()
        .add_option("--country", identity_.country, "Shown to others (default: from LANG)")
        ->type_name("TEXT");
    add_password_flag(identity_.password);
    add_reconnect_flag(reconnect_seconds_);
    add_dictionary_flag();
    add_tiles_flag();
  }

  Result<Status> run() override {
    if (identity_.nick.empty()) return fail("usage", "give your nickname with --name");
    Result<> visit = play();
    if (!visit && (visit.error().code == "game-started" || visit.error().code == "table-full")) {
      visit.error().message += "; add --watch to follow it";
    }
    return status_of_visit(output(), visit);
  }

 private:
  // LANG is such as en_GB.UTF-8.
  static protocol::Identity usual_identity() {
    const std::string locale = environment("LANG");
    const bool names_place = locale.size() >= 5 && locale[2] == '_';
    return {.nick = environment("USER"),
            .language = names_place ? locale.substr(0, 2) : "",
            .country = names_place ? locale.substr(3, 2) : ""};
  }

  Result<> play() {
    std::optional<Lexicon> lexicon;
    if (!setup_flags().dictionary.empty()) lexicon = WH_TRY(Setup(setup_flags()).lexicon());
    if (lexicon) identity_.dictionary = text::utf8(text::characters(lexicon->name()).substr(0, 40));
    protocol::Client client = WH_TRY(visit_host(address_, identity_, false));
    if (!lexicon) {
      auto hosts = protocol::obtain_dictionary(client, client.dictionary(), remark);
      if (!hosts && hosts.error().code != "not-shared") return tl::unexpected(hosts.error());
      if (hosts) lexicon = std::move(*hosts);
    }
    protocol::Session session(client, std::chrono::seconds(reconnect_seconds_), remark);
    LineReader input(STDIN_FILENO, kMaxInputLineBytes);
    return LineClient(
               {.session = session, .lexicon = std::move(lexicon), .colour = Output::colour()},
               input, {.watch = watch_, .scripted = ::isatty(STDIN_FILENO) == 0})
        .run();
  }

  std::string address_;
  protocol::Identity identity_ = usual_identity();
  int reconnect_seconds_ = 0;
  bool watch_ = false;
};

}  // namespace

std::unique_ptr<Command> join_command(CLI::App& app) { return std::make_unique<Join>(app); }

}  // namespace wordhall::cli

#include <fmt/ranges.h>

#include "cli/commands/command.hpp"
#include "cli/display/columns.hpp"
#include "cli/display/lobby_view.hpp"
#include "cli/hosting/hosting.hpp"
#include "cli/hosting/typed_order.hpp"
#include "engine/base/json.hpp"
#include "protocol/client/control.hpp"
#include "protocol/host/store/backup.hpp"

namespace wordhall::cli {
namespace {

// The order was well formed, and the host said no.
bool is_refusal(std::string_view code) {
  return code.starts_with("no-such-") || code.starts_with("not-");
}

class Admin final : public Command {
 public:
  explicit Admin(CLI::App& parent)
      : Command(parent, "admin", "Manage a running hall, or back up and restore its store",
                R"(  wordhall admin users
  wordhall admin --store club.db ban mallory
  wordhall admin --store club.db backup club-monday.db)") {
    app().add_option("ORDER", words_, help_on_orders())->required()->type_name("");
    app()
        .add_option("--store", store_, "The hall's store (default: as for host)")
        ->type_name("FILE");
    add_json_flag();
  }

  Result<Status> run() override {
    const Path store = store_.empty() ? WH_TRY(usual_store()) : Path(store_);
    const std::string verb = text::lower(words_.front());
    if (verb == "users" || verb == "tables") return list(store, verb);
    if (verb == "backup") return back_up(store);
    if (verb == "restore") return restore(store);
    const protocol::Order order =
        WH_TRY(read_order(fmt::to_string(fmt::join(words_, " ")), "see `wordhall admin --help`"));
    const Result<protocol::Reply> reply = protocol::send_order(store, order);
    if (!reply && is_refusal(reply.error().code)) {
      output().report(reply.error());
      return Status::kNo;
    }
    WH_TRY(reply);
    return done(verb == "release"
                    ? "Whoever next joins with that name gets it, with its ratings and games."
                    : "Done.");
  }

 private:
  static std::string help_on_orders() {
    const std::string all =
        "users\tlist the names, states and addresses\ntables\tlist the tables\n"
        "backup FILE\tcheck and copy the store, even in use\n"
        "restore FILE\tput a backup in the store's place\n" +
        std::string(kOrderWords);
    std::string help = "One of:";
    for (std::string_view rest = all; !rest.empty();) {
      const std::vector<std::string_view> parts = text::split(text::take_line(rest), '\t');
      help += '\n' + pad(parts.front(), 15) + std::string(parts.back());
    }
    return help;
  }

  [[nodiscard]] Result<Status> list(const Path& store, const std::string& what) const {
    if (words_.size() > 1) return fail("usage", "{} takes nothing more", what);
    const bool of_users = what == "users";
    auto survey = std::get<protocol::reply::Survey>(
        WH_TRY(protocol::send_order(store, of_users ? protocol::Order(protocol::order::ListUsers())
                                                    : protocol::order::Survey())));
    if (!of_users) survey.users.reset();
    if (output().json) {
      Output::print(protocol::encode_fields(survey) + '\n');
    } else if (survey.users && !survey.users->empty()) {
      Output::print(list_users(*survey.users));
    } else if (survey.tables && !survey.tables->empty()) {
      Output::print(list_tables(*survey.tables));
    } else {
      Output::print("There are none.\n");
    }
    return Status::kSuccess;
  }

  [[nodiscard]] Result<Status> back_up(const Path& store) const {
    if (words_.size() != 2) return fail("usage", "give one new file, as in backup monday.db");
    if (std::error_code ignored; std::filesystem::exists(words_[1], ignored))
      return fail("exists", "{} exists already; name a new file", words_[1]);
    const std::vector<protocol::DamagedGame> damaged = WH_TRY(protocol::back_up(store, words_[1]));
    const std::string copied = fmt::format("Copied {} to {}", store.string(), words_[1]);
    if (damaged.empty()) return done(copied + '.');

    Json numbers = Json::array();
    for (const protocol::DamagedGame& game : damaged) {
      remark(game.why);
      numbers.push_back(game.id);
    }
    Output::print(output().json ? json_line({{"ok", false}, {"damaged", numbers}})
                                : fmt::format("{}, with {}. Keep an earlier backup too.\n",
                                              text::printable(copied),
                                              text::counted(std::ssize(damaged), "damaged game")));
    return Status::kNo;
  }

  [[nodiscard]] Result<Status> restore(const Path& store) const {
    if (words_.size() != 2) return fail("usage", "give one backup, as in restore monday.db");
    const std::optional<Path> old = WH_TRY(protocol::restore_backup(words_[1], store));
    for (const protocol::DamagedGame& game : WH_TRY(protocol::damaged_games_in(words_[1])))
      remark(game.why + "; the host will set it aside");
    return done(fmt::format("Restored {} from {}.{}", store.string(), words_[1],
                            old ? " The old store is kept as " + old->string() + '.' : ""));
  }

  [[nodiscard]] Status done(std::string_view sentence) const {
    Output::print(output().json ? json_line({{"ok", true}}) : text::printable(sentence) + '\n');
    return Status::kSuccess;
  }

  std::vector<std::string> words_;
  std::string store_;
};

}  // namespace

std::unique_ptr<Command> admin_command(CLI::App& app) { return std::make_unique<Admin>(app); }

}  // namespace wordhall::cli

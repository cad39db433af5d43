#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <CLI/CLI.hpp>

#include "cli/common/output.hpp"
#include "cli/common/preferences.hpp"
#include "cli/common/setup.hpp"
#include "engine/base/instructions.hpp"
#include "engine/study/word_finder.hpp"

namespace wordhall::cli {

// A subcommand. Its constructor declares the flags, which parsing then fills in.
class Command {
 public:
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  [[nodiscard]] bool chosen() const { return app_.parsed(); }
  [[nodiscard]] const Output& output() const { return output_; }
  virtual Result<Status> run() = 0;

 protected:
  Command(CLI::App& parent, const std::string& name, const std::string& summary,
          const std::string& examples);

  [[nodiscard]] CLI::App& app() const { return app_; }
  [[nodiscard]] const SetupFlags& setup_flags() const { return setup_flags_; }

  void add_json_flag();
  void add_dictionary_flag();
  void add_tiles_flag();
  void add_rules_flags();
  void add_leaves_flag();
  void add_values_flags();  // That and --net.
  void add_bot_seconds_flag(double& seconds) const;
  void add_record_encoding_flag(std::string& encoding) const;
  void add_password_flag(std::string& password) const;
  void add_tls_flags();
  void add_reconnect_flag(int& seconds) const;
  void add_plain_flag(bool& plain) const;
  void add_portable_flag(Instructions& instructions) const;
  void add_name_flag();
  void add_person_flags();
  void add_definitions_flag();
  void add_turn_flag(std::optional<int>& turn) const;
  void add_try_flag(std::vector<std::string>& moves) const;
  void add_word_search_flags(WordSearch& search, std::string& other_list) const;
  void add_save_flag();
  enum class Threads : bool { kOne, kAll };
  void add_threads_flag(std::size_t& threads, Threads usual = Threads::kOne) const;
  CLI::Option* add_seed_flag(std::uint64_t& seed, const std::string& purpose) const;
  CLI::Option* add_seconds(const std::string& name, double& value,
                           const std::string& description) const;
  CLI::Option* add_number(const std::string& name, int& value, int low, int high,
                          const std::string& description) const;

  [[nodiscard]] bool was_given(const std::string& flag) const { return app_.count(flag) > 0; }
  [[nodiscard]] std::optional<double> if_given(const std::string& flag, double value) const {
    return was_given(flag) ? std::optional(value) : std::nullopt;
  }
  // With what the flags say about TLS.
  [[nodiscard]] Result<protocol::Address> secured(protocol::Address address) const;
  // The saved ones, overridden by the flags that commands share.
  [[nodiscard]] Result<Preferences> load_preferences() const;
  // Who is studying, and with which words: as `play` would have them.
  struct Student {
    std::string name;
    SetupFlags flags;
  };
  [[nodiscard]] Result<Student> student() const;
  // That of --not-in, if one is named.
  [[nodiscard]] Result<std::optional<Lexicon>> other_lexicon(const std::string& name) const;
  [[nodiscard]] Result<> save_if_asked(const Preferences& preferences) const;

 private:
  CLI::App& app_;
  Output output_;
  SetupFlags setup_flags_;
  std::optional<std::string> name_;
  std::optional<std::string> language_;
  std::optional<std::string> country_;
  std::string fingerprint_;
  bool saves_ = false;
};

std::unique_ptr<Command> play_command(CLI::App& app);
std::unique_ptr<Command> boggle_command(CLI::App& app);
std::unique_ptr<Command> host_command(CLI::App& app);
std::unique_ptr<Command> admin_command(CLI::App& app);
std::unique_ptr<Command> join_command(CLI::App& app);
std::unique_ptr<Command> bot_command(CLI::App& app);
std::unique_ptr<Command> tournament_command(CLI::App& app);
std::unique_ptr<Command> judge_command(CLI::App& app);
std::unique_ptr<Command> check_engine_command(CLI::App& app);
std::unique_ptr<Command> check_word_command(CLI::App& app);
std::unique_ptr<Command> score_command(CLI::App& app);
std::unique_ptr<Command> verify_command(CLI::App& app);
std::unique_ptr<Command> convert_command(CLI::App& app);
std::unique_ptr<Command> moves_command(CLI::App& app);
std::unique_ptr<Command> endgame_command(CLI::App& app);
std::unique_ptr<Command> analyze_command(CLI::App& app);
std::unique_ptr<Command> position_command(CLI::App& app);
std::unique_ptr<Command> study_command(CLI::App& app);
std::unique_ptr<Command> quiz_command(CLI::App& app);
std::unique_ptr<Command> puzzles_command(CLI::App& app);
std::unique_ptr<Command> train_command(CLI::App& app);
std::unique_ptr<Command> net_samples_command(CLI::App& app);
std::unique_ptr<Command> fuzz_command(CLI::App& app);
std::unique_ptr<Command> solve_boggle_command(CLI::App& app);
std::unique_ptr<Command> build_dict_command(CLI::App& app);
std::unique_ptr<Command> manual_command(CLI::App& app);
std::unique_ptr<Command> help_command(CLI::App& app);
std::unique_ptr<Command> bench_selfplay_command(CLI::App& group);
std::unique_ptr<Command> bench_moves_command(CLI::App& group);
std::unique_ptr<Command> bench_load_command(CLI::App& group);
// `club` and all its own commands.
std::vector<std::unique_ptr<Command>> club_commands(CLI::App& app);

// Being turned away by a host is a well-formed no, unlike a fault.
Result<Status> status_of_visit(const Output& output, const Result<>& visit);

}  // namespace wordhall::cli

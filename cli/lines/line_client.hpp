#pragma once

#include <deque>
#include <string>

#include "cli/lines/line_command.hpp"
#include "platform/interruption.hpp"
#include "platform/line_reader.hpp"

namespace wordhall::cli {

// The hall through lines of text, on a terminal, a screen reader or a pipe.
class LineClient {
 public:
  struct Settings {
    bool watch = false;
    // A script cannot see whose turn it is, so its moves wait for theirs.
    bool scripted = false;
  };

  LineClient(LineUser person, LineReader& input, Settings settings);

  // Until the person quits, the input ends or the host closes.
  Result<> run();

  // The two halves of that. `attend` also returns, with true, once `steps_aside` says so.
  Result<> arrive();
  Result<bool> attend(const std::function<bool()>& steps_aside = {});

  [[nodiscard]] LineUser& person() { return person_; }

 private:
  Result<> wait_for_news();
  void heed_interruption();

  Result<> follow_next();
  void introduce(const protocol::TableMirror& table);
  void prompt(const protocol::TableMirror& table);
  void after_table(const protocol::TableMirror& table);
  // False if no line is ready.
  bool obey_next_line();
  void obey(std::string_view line);
  [[nodiscard]] const LineCommand* find_command(std::string_view line) const;
  [[nodiscard]] bool is_bare_word(std::string_view line) const;
  [[nodiscard]] bool must_wait(std::string_view line) const;
  Result<> carry_out(std::string_view line);
  Result<> make_move(std::string_view line);
  void show_help(std::string_view topic) const;
  [[nodiscard]] bool finished() const;

  LineUser person_;
  LineReader& input_;
  Settings settings_;
  std::vector<LineCommand> commands_;
  std::deque<std::string> held_;
  std::map<int, std::pair<int, int>>
      prompted_;                              // By table: the turn and the poll last asked about.
  std::shared_ptr<const Rules> rules_shown_;  // The last proposal at the current table.
  std::map<int, int> events_told_;            // By table.
  std::optional<Interruption> interruption_;  // While there is a game to leave first.
  int table_shown_ = 0;
  bool show_after_move_ = true;
  bool host_closed_ = false;
};

}  // namespace wordhall::cli

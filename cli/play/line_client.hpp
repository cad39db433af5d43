#pragma once

#include <deque>
#include <optional>
#include <string>

#include "platform/line_reader.hpp"
#include "protocol/client/client.hpp"
#include "protocol/client/table_mirror.hpp"

namespace wordhall::cli {

// Plays through lines of text, on a terminal, a screen reader or a pipe.
class LineClient {
 public:
  struct Settings {
    bool watch = false;
    bool colour = false;
    // A script cannot see whose turn it is, so its moves wait for theirs.
    bool scripted = false;
    std::optional<Lexicon> lexicon;  // For `check`.
  };

  LineClient(protocol::Client& client, LineReader& input, Settings settings);

  // Until the player quits, the input ends or the host closes.
  Result<> run();

 private:
  Result<> follow(const Json& message);
  void show_turn();
  void after_game();
  // False if no line is ready.
  bool obey_next_line();
  void obey(std::string_view line);
  [[nodiscard]] bool must_wait(std::string_view line) const;
  void take_turn(std::string_view line);
  bool ask(std::string_view type, const Json& fields = Json::object());
  void check_words(std::string_view words) const;
  void show(std::string_view what) const;
  [[nodiscard]] bool finished() const;

  protocol::Client& client_;
  LineReader& input_;
  Settings settings_;
  protocol::TableMirror table_;
  std::deque<std::string> held_;
  bool unsettled_ = true;  // What our last request caused may still be on its way.
  bool turn_announced_ = false;
  bool table_shown_ = false;
  bool welcomed_ = false;
  bool quitting_ = false;
  bool host_closed_ = false;
};

}  // namespace wordhall::cli

#pragma once

#include <chrono>

#include "bots/search/deadline.hpp"
#include "engine/crossword/rules.hpp"
#include "engine/crossword/view.hpp"
#include "platform/line_reader.hpp"
#include "platform/tethered_process.hpp"

namespace wordhall {

// A program that reads a CGP line and answers with a move line (docs/bots.md). A fault has the code
// "crash", "flood" or "hang", and stops it; the next question starts it again.
class ExternalEngine {
 public:
  // With no `timeout` it may think for ever. With `echoes`, its standard error goes to ours.
  ExternalEngine(std::string command, Seconds timeout, bool echoes)
      : command_(std::move(command)), timeout_(timeout), echoes_(echoes) {}
  ExternalEngine(const ExternalEngine&) = delete;
  ExternalEngine& operator=(const ExternalEngine&) = delete;
  ~ExternalEngine() { finish(std::chrono::milliseconds(200)); }

  Result<> ask(std::string_view position);
  [[nodiscard]] bool is_thinking() const { return asked_.has_value(); }
  // Becomes readable when it answers.
  [[nodiscard]] int descriptor() const { return output_.get(); }
  // The answer, if it comes within that time.
  Result<std::optional<std::string>> await(std::chrono::milliseconds patience);

  // Whether the last fault was that its command could not be found or executed.
  [[nodiscard]] bool could_not_run() const { return could_not_run_; }

  void stop();
  // Ends its input. False if it then had to be killed.
  bool finish(std::chrono::milliseconds patience);

 private:
  Result<> start();
  Result<std::optional<std::string>> next_line(std::chrono::milliseconds patience);
  Result<> check_silent();
  tl::unexpected<Error> fault(std::string_view code, const std::string& what);

  std::string command_;
  Seconds timeout_;
  bool echoes_;
  std::optional<TetheredProcess> process_;
  Descriptor input_;
  Descriptor output_;
  LineReader reader_{-1, 0};
  std::optional<std::chrono::steady_clock::time_point> asked_;
  int blank_lines_ = 0;
  bool has_answered_ = false;  // Since it was last started.
  bool could_not_run_ = false;
};

// What an engine is told beside the position.
struct EngineContext {
  std::string lexicon;
  std::vector<std::int64_t> clocks;  // By seat.
  std::string last_move;             // As CGP writes it.

  void observe(const crossword::Event& event, const Alphabet& alphabet);

 private:
  std::string offered_;
};

// The line that asks for the move of the view's seat in a two-player game.
std::string engine_question(const Rules& rules, const View& view, const EngineContext& context);

// An engine's answer in our notation. As in the question, a bare LL is two tiles, unless the rack
// allows only the tile [LL].
std::string as_meant(const std::string& answer, const Rules& rules, const View& view);

}  // namespace wordhall

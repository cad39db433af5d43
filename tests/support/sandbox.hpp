#pragma once

#include <optional>
#include <string>

#include "engine/base/json.hpp"
#include "platform/child_process.hpp"
#include "platform/line_reader.hpp"
#include "support/test.hpp"

namespace wordhall::test {

// Only a test that has already failed waits this long.
inline constexpr std::chrono::seconds kPatience{120};

struct Finished {
  int status = 0;
  std::string output;
  std::string errors;

  [[nodiscard]] std::vector<Json> objects() const;
  [[nodiscard]] Json object() const;
};

// A folder of its own, which is also the home of the processes started in it.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  [[nodiscard]] std::string path(std::string_view name) const { return (folder_ / name).string(); }
  // Returns its path.
  [[nodiscard]] std::string file(std::string_view name, std::string_view content) const;
  [[nodiscard]] std::string read(std::string_view name) const;

  // NAME=VALUE, for a process that lives here.
  [[nodiscard]] Strings environment() const;

  // Runs wordhall to its end.
  [[nodiscard]] Finished run(const Strings& arguments, std::string_view input = "") const;
  // Runs a script in this folder, with wordhall as $0.
  [[nodiscard]] Finished shell(const std::string& script) const;

 private:
  [[nodiscard]] Finished run_program(const Path& program, const Strings& arguments,
                                     std::string_view input) const;

  Path folder_;
};

// A running wordhall, with its input and output in the test's hands.
class Running {
 public:
  enum class Screen : std::uint8_t { kPipe, kTerminal };

  Running(const Sandbox& home, const Strings& arguments, Screen screen = Screen::kPipe,
          const Strings& environment = {});
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running();

  void type(std::string_view line) const;
  // Nothing once the output has ended.
  std::optional<std::string> next_line();
  // Reads up to the first line that contains `part`, and returns that line.
  std::string await(std::string_view part);
  // Ends the input, reads the output to its end, and waits.
  Finished finish();

  [[nodiscard]] const ChildProcess& process() const { return process_; }

 private:
  // The child's ends, which are closed once it has started, and ours.
  struct Streams {
    int child_input;
    int child_output;
    int errors;
    int input;
    int output;
  };
  static Streams open_streams(Screen screen);

  Streams streams_;
  ChildProcess process_;
  LineReader reader_;
  std::string output_;
};

}  // namespace wordhall::test

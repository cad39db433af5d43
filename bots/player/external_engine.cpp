#include "bots/player/external_engine.hpp"

#include <poll.h>
#include <sys/socket.h>

#include "engine/base/overloaded.hpp"
#include "engine/base/text.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall {

Result<> ExternalEngine::start() {
  constexpr std::size_t kLongestAnswer = 1000;
  has_answered_ = could_not_run_ = false;
  // A socket, since writing to a pipe that it has closed would kill us.
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return fail("cannot-start", "cannot start the engine: {}", system_reason());
  input_ = Descriptor(ends[0]);
  const Descriptor its_input(ends[1]);
  Pipe output;
  ChildProcess::Command command = TetheredProcess::through_shell(command_);
  command.input = its_input.get();
  command.output = output.writing.get();
  process_.emplace(WH_TRY(TetheredProcess::start(command)));
  output_ = std::move(output.reading);
  reader_ = LineReader(output_.get(), kLongestAnswer);
  return {};
}

void ExternalEngine::stop() {
  process_.reset();
  asked_.reset();
}

bool ExternalEngine::finish(std::chrono::milliseconds patience) {
  input_ = Descriptor();
  const bool left = !process_ || process_->wait_for(patience);
  stop();
  return left;
}

tl::unexpected<Error> ExternalEngine::fault(std::string_view code, const std::string& what) {
  stop();
  return fail(code, "{}", what);
}

Result<std::optional<std::string>> ExternalEngine::next_line(std::chrono::milliseconds patience) {
  constexpr int kMostBlankLines = 100;
  for (;;) {
    if (const auto line = reader_.take()) {
      if (!*line) return fault("flood", "the engine wrote a line of over 1000 bytes");
      if (const std::string_view words = text::trim(**line); !words.empty())
        return std::string(words);
      if (++blank_lines_ > kMostBlankLines)
        return fault("flood", "the engine keeps writing empty lines");
      continue;
    }
    pollfd answer{.fd = output_.get(), .events = POLLIN, .revents = 0};
    if (reader_.closed() ||
        ::poll(&answer, 1, static_cast<int>(std::exchange(patience, {}).count())) <= 0)
      return std::nullopt;
    reader_.fill();
  }
}

Result<> ExternalEngine::check_silent() {
  const std::optional<std::string> extra = WH_TRY(next_line({}));
  if (!extra) return {};
  return fault("flood", fmt::format("the engine wrote more than one line for a position, such as "
                                    "{}; other output belongs on standard error",
                                    text::quote(*extra)));
}

Result<> ExternalEngine::ask(std::string_view position) {
  WH_TRY(process_ ? check_silent() : start());
  const std::string line = std::string(position) + '\n';
  // If it has gone, or does not read, waiting for the answer will tell.
  std::ignore = ::send(input_.get(), line.data(), line.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  asked_ = std::chrono::steady_clock::now();
  blank_lines_ = 0;
  return {};
}

Result<std::optional<std::string>> ExternalEngine::await(std::chrono::milliseconds patience) {
  if (!process_ || !asked_) return std::nullopt;
  const Seconds taken = std::chrono::steady_clock::now() - *asked_;
  const std::string errors = process_->take_errors();
  if (echoes_) write_all(STDERR_FILENO, errors);
  const bool has_exited = process_->wait_for({}).has_value();
  std::optional<std::string> answer = WH_TRY(next_line(patience));
  if (answer) {
    WH_TRY(check_silent());
    asked_.reset();
    has_answered_ = true;
  } else if (process_ && (reader_.closed() || has_exited)) {
    const std::string how = process_->how_it_ended();
    could_not_run_ = !has_answered_ && process_->could_not_run();
    return fault("crash", "the engine stopped: " + how);
  } else if (timeout_.count() > 0 && taken > timeout_) {
    return fault("hang", fmt::format("the engine gave no move in {} s; {}", timeout_.count(),
                                     blank_lines_ > 0 ? "it wrote an empty line, but a pass is -"
                                                      : "perhaps it does not flush its output"));
  }
  return answer;
}

void EngineContext::observe(const crossword::Event& event, const Alphabet& alphabet) {
  const auto dotted = [&](const Play& play) {
    return text::lower(to_string(play.word.at)) + '.' +
           to_string(play.word.tiles, alphabet, Spelling::kExact);
  };
  match(
      event, [&](const event::Played& e) { last_move = dotted(e.play); },
      [&](const event::Exchanged& e) { last_move = fmt::format("ex.{}", e.returned.count); },
      [&](const event::Passed&) { last_move = "pass"; },
      [&](const event::Offered& e) { offered_ = dotted(e.review.play); },
      [&](const event::Withdrawn& e) { last_move = e.turn_lost ? "phony." + offered_ : last_move; },
      [](const auto&) {});
}

std::string engine_question(const Rules& rules, const View& view, const EngineContext& context) {
  const int own = index(view.seat.value_or(Seat{}));
  const Position position{.board = view.table.board,
                          .racks = {view.rack, {}},
                          .scores = {view.table.seats[own].score, view.table.seats[1 - own].score},
                          .scoreless_turns = view.table.scoreless_turns};
  std::string line = to_cgp(position, rules, context.lexicon);
  if (!context.clocks.empty()) {
    line += fmt::format(" tmr {}/{};", context.clocks[own], context.clocks[1 - own]);
    if (rules.table.clock == ClockKind::kGame)
      line += fmt::format(" ti {}; to {};", rules.table.increment_seconds * 1000L,
                          rules.table.overtime_seconds * 1000L);
  }
  return context.last_move.empty() ? line : fmt::format("{} lm {};", line, context.last_move);
}

std::string as_meant(const std::string& answer, const Rules& rules, const View& view) {
  const auto exact = parse_move(answer, rules.alphabet(), Spelling::kExact);
  if (!exact || exact == parse_move(answer, rules.alphabet())) return answer;
  const bool is_held = match(
      *exact,
      [&](const Placement& word) {
        return check_placement(rules, view.table.board, view.rack, word).has_value();
      },
      [&](const Exchange& exchange) { return view.rack.contains(exchange.tiles); },
      [](Pass) { return true; });
  return is_held ? to_string(*exact, rules.alphabet()) : answer;
}

}  // namespace wordhall

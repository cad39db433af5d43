#include "cli/solo/line_boggle.hpp"

#include <poll.h>
#include <unistd.h>

#include "cli/display/boggle_words.hpp"
#include "cli/streaming/batch.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/boggle/dice.hpp"
#include "platform/line_reader.hpp"

namespace wordhall::cli {
namespace {

WordHunt::Time present() { return std::chrono::steady_clock::now(); }

void show_puzzle(const WordHunt& hunt, const Output& output) {
  const BogglePreferences& chosen = hunt.preferences();
  const std::string grid = to_string(hunt.puzzle().grid, hunt.alphabet());
  if (output.json) {
    Output::print(json_line({{"grid", grid},
                             {"wrap", chosen.options.wrap},
                             {"min_length", chosen.options.min_length},
                             {"scoring", boggle::kScorings.name(chosen.options.scoring)},
                             {"seconds", chosen.seconds}}));
    return;
  }
  Output::print(draw_grid(hunt.puzzle().grid, hunt.alphabet()));
  if (chosen.shading) {
    std::vector<std::string> counts;
    counts.reserve(hunt.starts().size());
    for (const int count : hunt.starts())
      counts.push_back(fmt::format(
          "{} {}", cell_name(hunt.puzzle().grid, static_cast<int>(counts.size())), count));
    Output::print(fmt::format("Words that start in each cell: {}.\n", fmt::join(counts, ", ")));
  }
  Output::print(fmt::format(
      "{} {}\nType words, ? to see the grid again, or - to finish. To share it: {}\n",
      describe(chosen.options),
      chosen.seconds > 0 ? fmt::format("You have {}.", text::counted(chosen.seconds, "second"))
                         : fmt::format("Find all {}.", hunt.missed().size() + hunt.found().size()),
      flags_for(hunt.puzzle(), hunt.alphabet())));
}

void try_word(WordHunt& hunt, const Output& output, std::string_view typed) {
  const auto found = hunt.submit(typed, present());
  const int points = found ? boggle::word_score(found->word, hunt.puzzle().options) : 0;
  if (output.json) {
    Json answer = {
        {"word", text::upper(typed)}, {"accepted", found.has_value()}, {"score", points}};
    if (!found) answer["reason"] = found.error().code;
    Output::print(json_line(answer));
  } else if (found) {
    Output::print(fmt::format("{} +{}. {} found; {}{}.\n", hunt.alphabet().spell(found->word),
                              points, hunt.found().size(),
                              text::counted(hunt.seconds(present()), "second"),
                              hunt.preferences().seconds > 0 ? " left" : ""));
  } else {
    Output::print(found.error().message + ".\n");
  }
}

void take_line(WordHunt& hunt, const Output& output, std::string line) {
  std::ranges::replace_if(line, [](char sign) { return sign == ',' || sign == ';'; }, ' ');
  for (const std::string_view typed : text::tokens(text::trim(line))) {
    if (typed == "-") hunt.finish(present());
    if (hunt.is_over(present())) return;
    if (typed == "?") {
      show_puzzle(hunt, output);
    } else {
      try_word(hunt, output, typed);
    }
  }
}

void show_result(const WordHunt& hunt, const Output& output) {
  if (output.json) {
    Output::print(
        fmt::format(R"({{"found":{},"missed":{},"percent":{},"score":{},"missed_words":{}}})"
                    "\n",
                    hunt.found().size(), hunt.missed().size(), hunt.percent(), hunt.points(),
                    word_array(hunt.puzzle(), hunt.missed(), hunt.alphabet())));
    return;
  }
  if (!hunt.missed().empty())
    Output::print("\nMissed, each with its points and its path from the first cell:\n" +
                  list_words(hunt.puzzle(), hunt.missed(), hunt.alphabet()));
  Output::print('\n' + hunt.result() + '\n');
}

}  // namespace

void play_boggle_in_lines(WordHunt& hunt, const Output& output) {
  show_puzzle(hunt, output);
  LineReader reader(STDIN_FILENO, kMaxInputLineBytes);
  while (!hunt.is_over(present())) {
    if (const auto line = reader.take()) {
      if (!*line) remark(line->error().message);
      take_line(hunt, output, line->value_or(""));
      continue;
    }
    if (reader.closed()) break;
    Output::flush();
    if (pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
        ::poll(&input, 1, 200) > 0)
      reader.fill();
  }
  hunt.finish(present());
  show_result(hunt, output);
}

}  // namespace wordhall::cli

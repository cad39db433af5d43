#include <chrono>

#include "bots/evaluation/static_evaluator.hpp"
#include "cli/commands/command.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/movegen/move_order.hpp"

namespace wordhall::cli {

namespace {

class BenchMoves final : public Command {
 public:
  explicit BenchMoves(CLI::App& parent)
      : Command(parent, "moves", "Time finding every legal move in the positions on standard input",
                "  wordhall bench moves --repeat 20 < positions.cgp") {
    add_number("--repeat", repeats_, 1, 1'000'000, "Times to go through them (default 1)");
    app().add_flag("--sorted", sorts_, "Sort each position's moves by equity too");
    add_portable_flag(instructions_);
    add_rules_flags();
    add_leaves_flag();
    add_json_flag();
  }

  Result<Status> run() override {
    Setup setup(setup_flags(), Setup::Use::kLongSearch);
    const auto rules = WH_TRY(setup.rules());
    WH_TRY(check_crossword(*rules));
    const std::vector<View> views = WH_TRY(read_positions(*rules));
    const Lexicon lexicon = WH_TRY(setup.lexicon(rules->tiles));
    const auto leaves = WH_TRY(setup.values(rules->tiles, lexicon)).under(*rules).leaves;
    StaticEvaluator evaluator(*rules, lexicon, *leaves, instructions_);

    std::size_t moves = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int repeat = 0; repeat < repeats_; ++repeat) {
      for (const View& view : views) {
        std::vector<Candidate> found = evaluator.all(view);
        if (sorts_) sort_by_equity(found);
        moves += found.size();
      }
    }
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    remark(fmt::format("{:.2f} s, {:.0f} moves a second", elapsed.count(),
                       static_cast<double>(moves) / elapsed.count()));
    const std::size_t positions = views.size() * repeats_;
    Output::print(output().json
                      ? json_line({{"positions", positions}, {"moves", moves}})
                      : fmt::format("Positions   {}\nMoves       {}\n", positions, moves));
    return Status::kSuccess;
  }

 private:
  static Result<std::vector<View>> read_positions(const Rules& rules) {
    const Blob input = WH_TRY(read_file("-", 64 * kMegabyte));
    std::vector<View> views;
    std::string_view rest = input.bytes();
    for (int number = 1; !rest.empty(); ++number) {
      const std::string_view line = text::trim(text::take_line(rest));
      if (!line.empty())
        views.push_back(movers_view(
            rules, WH_TRY(located(fmt::format("line {}", number), parse_cgp(line, rules)))));
    }
    return views;
  }

  int repeats_ = 1;
  bool sorts_ = false;
  Instructions instructions_ = Instructions::kBest;
};

}  // namespace

std::unique_ptr<Command> bench_moves_command(CLI::App& group) {
  return std::make_unique<BenchMoves>(group);
}

}  // namespace wordhall::cli

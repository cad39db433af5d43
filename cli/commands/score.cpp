#include <fmt/ranges.h>

#include "cli/commands/command.hpp"
#include "cli/display/move_list.hpp"
#include "cli/display/score_sheet.hpp"
#include "cli/streaming/batch.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/crossword/game.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::cli {
namespace {

class Score final : public Command {
 public:
  explicit Score(CLI::App& parent)
      : Command(
            parent, "score", "Score one move, or check the sums of a game record",
            R"(  wordhall score --position '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 / 0/0 0' 8D JOKER
  wordhall score club-night/*.gcg)") {
    app()
        .add_option("MOVE|GAME.gcg", operands_, "The move, or without --position the records")
        ->type_name("");
    position_option_ = app().add_option("--position", position_,
                                        "The position; - reads lines of CGP, a tab and a move");
    position_option_->type_name("CGP");
    add_record_encoding_flag(encoding_);
    add_rules_flags();
    add_json_flag();
    app().allow_extras();  // An exchange, -ABC, looks like a flag.
  }

  Result<Status> run() override {
    const bool on_position = position_option_->count() > 0;
    for (const std::string& extra : app().remaining()) {
      if (extra == "--") continue;
      if (!on_position || extra.starts_with("--")) {
        return fail("usage", "there is no flag {}; see `wordhall score --help`",
                    text::quote(extra));
      }
      operands_.push_back(extra);
    }
    if (operands_.empty() != (position_ == "-")) {
      return fail("usage",
                  "give --position CGP and a move, or game records; see `wordhall score --help`");
    }
    Setup setup(setup_flags());
    WH_TRY(setup.rules());  // Bad flags are reported once, not for each input.
    return on_position ? score_moves(setup) : score_records(setup);
  }

 private:
  Status score_moves(Setup& setup) const {
    const std::string move = fmt::to_string(fmt::join(operands_, " "));
    return answer_input(output(), position_, 1,
                        [&](std::string_view input, std::size_t) -> Result<Answer> {
                          if (position_ != "-") return score_move(setup, input, move);
                          const std::size_t tab = input.rfind('\t');
                          if (tab == std::string_view::npos)
                            return fail("bad-move", "put a tab between the position and the move");
                          return score_move(setup, input.substr(0, tab), input.substr(tab + 1));
                        });
  }

  Result<Answer> score_move(Setup& setup, std::string_view cgp, std::string_view text) const {
    const auto [rules, position] = WH_TRY(setup.read_position(cgp));
    const Move move = WH_TRY(parse_move(text, rules->alphabet()));
    const auto rack = position.racks[0].empty() ? std::nullopt : std::optional(position.racks[0]);
    const auto* placement = std::get_if<Placement>(&move);
    if (placement == nullptr) {
      if (const auto* exchange = std::get_if<Exchange>(&move)) {
        const int bag = movers_view(*rules, position).table.bag_size;
        const auto legal = check_exchange(*rules, bag, rack, *exchange);
        if (!legal) return refused(legal.error(), *rules);
      }
      return Answer{.text = output().json ? json_line(as_json(move, {}, rules->alphabet()))
                                          : fmt::format("The {} scores 0.\n", kind_of(move))};
    }

    const auto play = check_placement(*rules, position.board, rack, *placement);
    if (!play) return refused(play.error(), *rules);
    const PlayScore points = score_play(*rules, position.board, *play);
    auto unknown = unknown_words(WH_TRY(setup.lexicon(rules->tiles)), points);
    if (!unknown.empty()) return refused(refusal::UnknownWords{std::move(unknown)}, *rules);
    return Answer{.text = output().json ? json_line(as_json(play->word, points, rules->alphabet()))
                                        : play_score_as_text(*rules, position.board, *play, points,
                                                             Output::colour())};
  }

  [[nodiscard]] Answer refused(const Refusal& why, const Rules& rules) const {
    const Error error = describe(why, rules.alphabet());
    return {.text = output().json ? json_line({{"error", json::from_error(error)}})
                                  : fmt::format("Illegal move: {}.\n", error.message),
            .status = Status::kNo};
  }

  static Json as_json(const Move& move, const PlayScore& points, const Alphabet& alphabet) {
    Json object = {{"score", points.total},        {"words", Json::array()},
                   {"word_scores", Json::array()}, {"bonus", points.bonus},
                   {"kind", kind_of(move)},        {"move", to_string(move, alphabet)}};
    for (const ScoredWord& formed : points.words) {
      object["words"].push_back(alphabet.spell(formed.letters()));
      object["word_scores"].push_back(formed.points);
    }
    return object;
  }

  Status score_records(Setup& setup) const {
    Status worst = Status::kSuccess;
    for (const std::string& operand : operands_) {
      worst = std::max(worst,
                       answer_input(output(), operand, 1, [&](std::string_view path, std::size_t) {
                         return score_record(setup, std::string(path));
                       }));
    }
    return worst;
  }

  Result<Answer> score_record(Setup& setup, const std::string& path) const {
    auto [record, warnings, rules, bytes] = WH_TRY(setup.read_record(path, encoding_));
    const auto lexicon = setup.lexicon_for_record(*rules);
    if (!lexicon && lexicon.error().code != "wrong-tiles") return tl::unexpected(lexicon.error());
    if (!lexicon) warnings.push_back("words were not checked: " + lexicon.error().message);
    gcg::Audit audit =
        WH_TRY(located(path, gcg::audit(record, *rules, lexicon ? &*lexicon : nullptr)));
    audit.warnings.insert(audit.warnings.begin(), warnings.begin(), warnings.end());

    if (!output().json) {
      return Answer{.text = fmt::format("{}\n{}\n", text::printable(path),
                                        audit_as_text(*rules, record, audit, Output::colour()))};
    }
    Json totals = Json::object();
    for (std::size_t player = 0; player < record.players.size(); ++player) {
      totals[record.players[player].nick] = audit.totals[player];
    }
    return Answer{
        .text = json_line(
            {{"file", path},
             {"totals", totals},
             {"warnings", audit.warnings},
             {"miscounts", std::ranges::count_if(audit.turns, &gcg::AuditedTurn::miscounted)}})};
  }

  std::vector<std::string> operands_;
  std::string position_;
  std::string encoding_;
  CLI::Option* position_option_;
};

}  // namespace

std::unique_ptr<Command> score_command(CLI::App& app) { return std::make_unique<Score>(app); }

}  // namespace wordhall::cli

#include "bots/fuzzing/check.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/gcg_audit.hpp"
#include "engine/formats/gcg_draws.hpp"

namespace wordhall::fuzzing {
namespace {

// A crossword game's record reads back, audits clean and gives the board and the scores that were
// played, and its position survives CGP. The other games have no export.
class ExportCheck final : public Check {
 public:
  using Check::Check;

  Result<> inspect(const Snapshot& now) override {
    if (!now.secrets) return {};
    WH_TRY(located("GCG", check_record(table().game.gcg().value_or(""), now.secrets->table)));
    return located("CGP", check_position(*now.secrets));
  }

 private:
  [[nodiscard]] Result<> check_record(const std::string& text, const PublicState& played) const {
    const auto [record, warnings] = WH_TRY(gcg::read(text));
    if (!warnings.empty()) return fail("", "{}", warnings.front());
    if (gcg::write(record) != text) return fail("", "the record changes when it is read back");

    const bool spelled = rules().word_check == WordCheck::kSpeller;
    const gcg::Audit audit =
        WH_TRY(gcg::audit(record, rules(), spelled ? &subject().lexicon : nullptr));
    if (!audit.warnings.empty()) return fail("", "{}", audit.warnings.front());
    if (audit.board != played.board) return fail("", "the record gives another board");
    if (std::ssize(audit.totals) != played.seats.size())
      return fail("", "the record has {} players", audit.totals.size());
    for (int seat = 0; seat < played.seats.size(); ++seat) {
      // GCG has no line that takes a score away with its player.
      if (played.seats[seat].removed || audit.totals[seat] == played.seats[seat].score) continue;
      return fail("", "the record gives {} {} points, not {}", name_of(static_cast<Seat>(seat)),
                  audit.totals[seat], played.seats[seat].score);
    }

    const auto draws =
        gcg::verify_draws(record, rules(), gcg::commitment_to(table().setup->shuffle));
    if (played.ending && !draws) return tl::unexpected(draws.error());
    if (!played.ending && draws)
      return fail("", "the record gives the shuffle away before the end");
    return {};
  }

  [[nodiscard]] Result<> check_position(const GameState& state) const {
    const Position position{
        .board = state.table.board,
        .racks = {state.racks[0], state.racks[1]},
        .scores = {state.table.seats[0].score, state.table[state.table.to_move].score},
        .scoreless_turns = state.table.scoreless_turns};
    const std::string line = to_cgp(position, rules());
    if (WH_TRY(located(line, parse_cgp(line, rules()))) == position) return {};
    return fail("", "{} reads back as another position", line);
  }
};

}  // namespace

std::unique_ptr<Check> export_check(const Table& table) {
  return std::make_unique<ExportCheck>(table);
}

}  // namespace wordhall::fuzzing

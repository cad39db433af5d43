#include "cli/reports/self_play_log.hpp"

#include <iostream>

#include "engine/crossword/fitting.hpp"
#include "engine/crossword/game.hpp"
#include "engine/crossword/lead.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/gcg_export.hpp"
#include "engine/formats/notation.hpp"

namespace wordhall::cli {

Result<> SelfPlayLog::open(const std::string& record_folder, const std::string& table) {
  record_folder_ = record_folder;
  table_ = table;
  if (!record_folder.empty()) WH_TRY(prepare_folder(record_folder));
  if (table.empty()) return {};
  if (table == "-") {
    out_ = &std::cout;
  } else {
    file_.open(table);
  }
  if (!*out_) return fail("cannot-write", "cannot write {}: {}", table, system_reason());
  *out_ << "game,turn,seat,bag,lead,rack,kind,move,score,leave,equity,final_lead,cgp\n";
  return {};
}

std::string SelfPlayLog::rows_of(const SelfPlayGame& game) const {
  const Alphabet& alphabet = rules_.alphabet();
  const PublicState end = crossword::replay(rules_, game.events).table;
  std::string rows;
  for (int turn = 0; const auto& [view, chosen] : game.turns) {
    const Seat seat = view.table.to_move;
    const int score = view.table[seat].score;
    const int lead = lead_of(view.table, seat);
    const Position position{.board = view.table.board,
                            .racks = {view.rack},
                            .scores = {score, score - lead},
                            .scoreless_turns = view.table.scoreless_turns};
    // A spreadsheet would take the dash of an exchange for a formula.
    const std::string move = to_string(chosen.move, alphabet);
    rows +=
        fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},\"{}\"\n", game.number + 1, ++turn,
                    index(seat), view.table.bag_size, lead, alphabet.write(view.rack),
                    kind_of(chosen.move), move.substr(move.starts_with('-') ? 1 : 0), chosen.score,
                    alphabet.write(leave_after(view.table.board, view.rack, chosen.move)),
                    chosen.equity.points(), lead_of(end, seat), to_cgp(position, rules_));
  }
  return rows;
}

void SelfPlayLog::add(const SelfPlayGame& game) {
  Result<> saved;
  if (!record_folder_.empty()) {
    const std::array<std::string, 2> nicks = {"first", "second"};
    saved = write_file(Path(record_folder_) / fmt::format("game-{:06}.gcg", game.number + 1),
                       gcg::write(gcg::record_of(rules_, lexicon_.name(), nicks, game.events)),
                       WriteMode::kNew);
  }
  std::string rows = table_.empty() ? "" : rows_of(game);
  const std::scoped_lock lock(mutex_);
  if (outcome_) outcome_ = saved;
  waiting_[game.number] = std::move(rows);
  for (; waiting_.contains(written_); ++written_) *out_ << waiting_.extract(written_).mapped();
}

Result<> SelfPlayLog::close() {
  if (table_.empty() || out_->flush()) return outcome_;
  return fail("cannot-write", "cannot write {}: {}", table_, system_reason());
}

}  // namespace wordhall::cli

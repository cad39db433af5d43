#include "cli/display/help_view.hpp"

#include "cli/display/move_list.hpp"

namespace wordhall::cli {

std::string verdict_on_word(std::string_view typed, bool is_word) {
  return fmt::format("{} is {}a word.", text::upper(typed), is_word ? "" : "not ");
}

Result<std::string> hint_table(const protocol::Participant& person,
                               const protocol::TableMirror& table, int count) {
  const std::vector<Candidate> moves = WH_TRY(person.best_moves(table, count));
  return move_table(*table.rules(), std::get<protocol::CrosswordView>(table.game()).view(), moves);
}

}  // namespace wordhall::cli

#include "bots/fuzzing/snapshot.hpp"

#include "engine/base/overloaded.hpp"

namespace wordhall::fuzzing {
namespace {

bool same_search(const boggle::Searcher& a, const boggle::Searcher& b) {
  const boggle::PlayerScore first = a.score.value_or(boggle::PlayerScore());
  const boggle::PlayerScore second = b.score.value_or(boggle::PlayerScore());
  return a.words_found == b.words_found && a.finished == b.finished && first.own == second.own &&
         first.shared == second.shared && first.points == second.points;
}

bool same_round(const boggle::View& a, const boggle::View& b) {
  return a.words == b.words && a.round.players == b.round.players &&
         a.round.puzzle.grid.cells == b.round.puzzle.grid.cells &&
         std::ranges::equal(a.round.searchers, b.round.searchers, same_search);
}

}  // namespace

Snapshot Snapshot::of(const RuleBook& game) {
  Snapshot now{.status = game.status(), .secrets = game.secrets()};
  now.views.reserve(now.players().seats.size() + 1);
  for (int seat = 0; seat < now.players().seats.size(); ++seat)
    now.views.push_back(game.view(static_cast<Seat>(seat)));
  now.views.push_back(game.view(std::nullopt));
  return now;
}

const Board& Snapshot::board() const {
  static constexpr Board kNone;
  if (secrets) return secrets->table.board;
  const auto* letters = std::get_if<protocol::LettersView>(&views.back());
  return letters != nullptr ? letters->state().board : kNone;
}

bool Snapshot::operator==(const Snapshot& other) const {
  return players() == other.players() && secrets == other.secrets &&
         std::ranges::equal(views, other.views, same_view);
}

bool same_view(const protocol::AnyView& one, const protocol::AnyView& other) {
  return match(
      one,
      [&](const protocol::CrosswordView& view) {
        return view.view() == std::get<protocol::CrosswordView>(other).view();
      },
      [&](const protocol::LettersView& view) {
        return view.state() == std::get<protocol::LettersView>(other).state();
      },
      [&](const protocol::BoggleView& view) {
        return same_round(view.view(), std::get<protocol::BoggleView>(other).view());
      });
}

}  // namespace wordhall::fuzzing

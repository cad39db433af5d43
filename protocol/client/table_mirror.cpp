#include "protocol/client/table_mirror.hpp"

#include <ranges>

#include "engine/base/overloaded.hpp"
#include "protocol/games/common/translation.hpp"
#include "protocol/messages/undoing.hpp"

namespace wordhall::protocol {

Result<> TableMirror::apply(const Notice& notice) {
  if (const auto* table = std::get_if<notice::Table>(&notice)) open(*table);
  if (!preset_ || table_of(notice) != info_.id) return {};
  if (const auto* presence = std::get_if<notice::Presence>(&notice)) follow(*presence);
  if (const auto* turn = std::get_if<notice::Turn>(&notice)) hear_clocks(turn->clocks);
  if (const auto* waiting = std::get_if<notice::Waiting>(&notice)) hear_clocks(waiting->clocks);
  const auto* event = std::get_if<TableEvent>(&notice);
  if (event == nullptr) return {};
  return coded("bad-host", located("the host's message cannot be followed", follow(*event)));
}

void TableMirror::open(const notice::Table& table) {
  // After a reconnection the host goes on from what we have already seen.
  if (started() && table.after == state_.events) return;
  const TableListing& listing = table.info.listing;
  *this = TableMirror(nick_);
  info_ = {.id = listing.table,
           .seats = listing.seats,
           .owner = listing.owner,
           .is_private = listing.is_private,
           .revision = table.info.revision,
           .waiting = listing.phase == Phase::kWaiting,
           .number = table.info.number,
           .games = table.info.games,
           .dictionary = table.info.dictionary,
           .players = listing.seated,
           .invited = table.info.awaited.invited.value_or(std::vector<std::string>()),
           .undecided = table.info.awaited.undecided.value_or(std::vector<std::string>())};
  preset_ = table.info.rules;
  game_ = make_view(rules(), {});
}

void TableMirror::follow(const notice::Presence& presence) {
  info_.owner = presence.owner;
  info_.invited = presence.awaited.invited.value_or(std::vector<std::string>());
  info_.undecided = presence.awaited.undecided.value_or(std::vector<std::string>());
  if (started()) return;
  info_.seats = presence.seats.value_or(info_.seats);
  const bool sits_down = presence.status == PresenceStatus::kSeated;
  if (sits_down || presence.status == PresenceStatus::kLeft)
    std::erase(info_.players, presence.player);
  if (sits_down) info_.players.push_back(presence.player);
}

Result<> TableMirror::follow(const TableEvent& event) {
  WH_TRY(state_.evolve(event));
  if (const auto* started = event.as<notice::Started>()) start(*started);
  if (const auto* voted = event.as<notice::Voted>(); voted != nullptr && !voted->yes)
    last_objection_ = {voted->poll, voted->by.seat};
  hear_clocks(event.clocks);
  if (preset_->table.undo) log_.push_back(event);
  return event.as<notice::Undone>() != nullptr ? replay_game() : follow_in_game(event);
}

Result<> TableMirror::replay_game() {
  if (log_.empty()) return fail("", "these rules let no move be undone");
  const std::set<int> undone = undone_events(log_);
  game_ = make_view(rules(), seat_);
  for (const TableEvent& event : log_) {
    if (!undone.contains(event.seq)) WH_TRY(follow_in_game(event));
  }
  return {};
}

Result<> TableMirror::follow_in_game(const TableEvent& event) {
  return std::visit(
      [&]<class View>(View& view) -> Result<> {
        if (const auto own = convert_variant<typename View::Event>(event.body))
          WH_TRY(view.apply(*own));
        status_ = view.status();
        return {};
      },
      game_);
}

void TableMirror::start(const notice::Started& started) {
  info_.players = started.players;
  info_.bots = started.bots;
  info_.shuffle_hash = started.shuffle_hash;
  const auto own = std::ranges::find(info_.players, nick_);
  if (own != info_.players.end()) seat_ = static_cast<Seat>(own - info_.players.begin());
  game_ = make_view(rules(), seat_);
}

void TableMirror::hear_clocks(const std::optional<ClockTimes>& clocks) {
  if (!clocks || std::ssize(*clocks) != state_.players) return;
  clocks_ = *clocks;
  clocks_heard_ = std::chrono::steady_clock::now();
}

ClockTimes TableMirror::clocks() const {
  ClockTimes times = clocks_;
  if (times.empty() || !clocks_heard_ || state_.phase != Phase::kRunning ||
      status_.may_move.empty())
    return times;
  const auto passed = std::chrono::steady_clock::now() - *clocks_heard_;
  std::int64_t& running = times[index(players().to_move)];
  running -= std::chrono::duration_cast<std::chrono::milliseconds>(passed).count();
  return takes_turns() ? times : ClockTimes(times.size(), running);
}

bool TableMirror::has_turn() const {
  return state_.phase == Phase::kRunning && seat_ &&
         std::ranges::count(status_.may_move, *seat_) > 0;
}

std::optional<Poll> TableMirror::poll_for_me() const {
  if (!seat_ || !is_playing()) return {};
  for (const Poll& poll : state_.polls | std::views::values | std::views::reverse) {
    const bool can_answer = !is_about_words(poll.subject) || state_.phase == Phase::kRunning;
    if (poll.awaits(*seat_) && can_answer) return poll;
  }
  return {};
}

std::optional<Seat> TableMirror::objector_to(int poll) const {
  if (last_objection_ && last_objection_->first == poll) return last_objection_->second;
  return {};
}

Outcome TableMirror::outcome() const {
  Outcome outcome = outcome_of(players(), info_.players);
  if (preset_) outcome.removed = state_.removed(preset_->table, info_.players);
  return outcome;
}

bool TableMirror::looks_like_move(std::string_view line) const {
  return std::visit([&](const auto& view) { return view.looks_like_move(line); }, game_);
}

Result<std::string> TableMirror::read_typed(std::string_view line, bool at_keyboard) const {
  return std::visit([&](const auto& view) { return view.read_typed(line, at_keyboard); }, game_);
}

request::Move TableMirror::move_request(std::string_view notation) const {
  const std::optional<WordQuestion>& question = status_.question;
  const bool accepts = question && seat_ != players().to_move &&
                       (preset_->table.slow || question->subject == PollSubject::kChallenge);
  // The next turn is still the right one if the poll has closed meanwhile.
  return {.table = info_.id,
          .move = std::string(notation),
          .turn = players().turns_taken + (accepts ? 2 : 1),
          .accept = accepts ? std::optional(true) : std::nullopt};
}

bool knows_words(const Lexicon& lexicon, const Poll& poll) {
  return std::ranges::all_of(poll.words, [&](const std::string& text) {
    const auto word = lexicon.alphabet().read_word(text);
    return word && lexicon.contains(*word);
  });
}

}  // namespace wordhall::protocol

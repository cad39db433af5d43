#include "engine/club/names.hpp"
#include "engine/club/season.hpp"
#include "engine/club/standings.hpp"
#include "engine/lexicon/judge.hpp"
#include "protocol/host/requests/handlers.hpp"
#include "protocol/host/requests/help_rules.hpp"

// What anybody in the hall may see of its event.

namespace wordhall::protocol {
namespace {

template <class Value>
std::optional<Value> if_any(const Value& value) {
  return value == Value() ? std::nullopt : std::optional(value);
}

reply::CardLine card_line(const club::Event& event, int id, int round) {
  const club::Line& line = event.line(id, round);
  reply::CardLine shown{.round = round,
                        .kind = line.kind,
                        .opponent = if_any(line.opponent),
                        .board = if_any(line.board),
                        .starts = if_any(line.starts == club::Starts::kFirst),
                        .score = line.score,
                        .reported = if_any(line.reported)};
  if (line.kind == club::Kind::kGame) {
    shown.handicap = if_any(event.handicap(id, line.opponent));
    shown.against = event.line(line.opponent, round).score;
  }
  if (const std::optional<club::Reckoning> worth = club::reckon(event, id, round)) {
    shown.outcome = worth->outcome;
    shown.spread = worth->spread;
  }
  return shown;
}

std::vector<reply::CardLine> card_of(const club::Event& event, int id) {
  std::vector<reply::CardLine> card;
  for (const auto& [round, line] : event.players.at(id).card)
    card.push_back(card_line(event, id, round));
  return card;
}

reply::Entrant entrant_of(const club::Event& event, const club::Tally& row, int round) {
  const club::Player& player = event.players.at(row.id);
  reply::Entrant entrant{.player = row.id,
                         .placed = {.name = player.name,
                                    .rank = row.rank,
                                    .rating = player.rating,
                                    .wins = row.wins,
                                    .losses = row.losses,
                                    .ties = row.ties,
                                    .spread = row.spread},
                         .division = player.division,
                         .withdrawn = if_any(player.off.has_value()),
                         .online = if_any(event.is_online(row.id)),
                         .nick = if_any(player.nick)};
  if (player.line(round) != nullptr) entrant.line = card_line(event, row.id, round);
  return entrant;
}

reply::OwnPart own_part(const HostedEvent& club, int id) {
  const club::Event& event = club.event();
  reply::OwnPart own{.player = id, .card = card_of(event, id)};
  const int round = club::round_at_hand(event, id);
  if (round == 0) return own;
  own.line = card_line(event, id, round);
  if (const int opponent = event.line(id, round).opponent) {
    const std::vector<int>& theirs = event.line(opponent, round).reported;
    own.to_agree = if_any(std::vector(theirs.rbegin(), theirs.rend()));
  }
  for (const auto& [table, game] : club.tables) {
    if (!game.is_settled && game.round == round && (game.first == id || game.second == id))
      own.table = table;
  }
  return own;
}

}  // namespace

Result<reply::EventState> handle(const Caller& caller, const request::ShowEvent& request) {
  const HostedEvent& club = *WH_TRY(caller.club());
  const club::Event& event = club.event();
  caller.client.follows_event = true;
  reply::EventState state{.revision = club.latest->revision,
                          .settings = event.settings.listed(),
                          .current_round = event.current_round(),
                          .rounds_paired = event.rounds_paired()};
  state.round = std::min(request.round.value_or(state.current_round), state.rounds_paired);
  if (const std::optional<club::RoundClock>& clock = event.clock) {
    state.seconds_left =
        clock->ends ? static_cast<int>(*clock->ends - caller.hall.moment.date) : clock->seconds;
    state.clock_runs = clock->ends.has_value();
  }
  for (const std::string& division : event.divisions()) {
    for (const club::Tally& row : club::standings(event, division))
      state.players.push_back(entrant_of(event, row, state.round));
  }
  if (const std::optional<int> id = club::player_nicknamed(event, caller.user.nick))
    state.you = own_part(club, *id);
  return state;
}

Result<reply::ScoreCards> handle(const Caller& caller, const request::ShowCards& request) {
  constexpr std::size_t kCardsAtOnce = 40;
  const club::Event& event = WH_TRY(caller.club())->event();
  reply::ScoreCards page;
  for (auto entry = event.players.upper_bound(request.after); entry != event.players.end();
       ++entry) {
    if (page.cards.size() == kCardsAtOnce) {
      page.next = page.cards.back().player;
      break;
    }
    page.cards.push_back({.player = entry->first, .card = card_of(event, entry->first)});
  }
  return page;
}

Result<Lookup> handle(const Caller& caller, const request::ShowSeason& /*request*/) {
  return [copy = WH_TRY(caller.club())->latest](Database& /*unused*/) {
    const club::Event& event = copy->event;
    reply::SeasonTable table;
    for (const auto& [rank, member, rating, change] : club::season_table(
             club::season_after(event), club::members_before(event, event.carried))) {
      if (table.members.size() == club::kMaxEntrants) break;
      table.members.push_back({.placed = {.name = member.name,
                                          .rank = rank,
                                          .rating = rating,
                                          .wins = member.wins,
                                          .losses = member.losses,
                                          .ties = member.ties,
                                          .spread = member.spread},
                               .nights = member.nights,
                               .change = change});
    }
    return reply_with(std::move(table));
  };
}

Result<reply::Judgement> handle(const Caller& caller, const request::Judge& request) {
  WH_TRY(check_may_have(Help::kWordCheck, caller));
  Judgement judgement = WH_TRY(judge_words(*caller.hall.lexicon, request.words));
  return reply::Judgement{.words = std::move(judgement.words),
                          .acceptable = judgement.is_acceptable};
}

}  // namespace wordhall::protocol

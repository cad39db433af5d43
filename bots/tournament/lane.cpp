#include "bots/tournament/lane.hpp"

#include "engine/base/text.hpp"
#include "protocol/messages/wire.hpp"

namespace wordhall::tournament {
namespace {

namespace notice = protocol::notice;

template <class Kind>
const Kind* request_as(const protocol::ReceivedRequest& received) {
  return received.request ? std::get_if<Kind>(&*received.request) : nullptr;
}

bool is_out_of_time(const protocol::TableEvent& event) {
  const auto* passed = event.as<notice::Passed>();
  const auto* resigned = event.as<notice::Resigned>();
  return (passed != nullptr && passed->cause == PassCause::kTimeout) ||
         (resigned != nullptr && resigned->reason == EndReason::kTime);
}

}  // namespace

Result<> Lane::run() {
  address_.port = WH_TRY(server_.listen(address_.host, 0));
  protocol::HallSettings settings = conditions_.hall;
  settings.organiser = this;
  hall_ = WH_TRY(protocol::Hall::open(std::move(settings), WH_TRY(protocol::Database::open({}))));
  server_.every(std::chrono::milliseconds(20), [this] { watch(); });
  server_.run(*hall_);
  // They leave when the host closes, which lets an engine write its own results.
  const Clock::time_point give_up = Clock::now() + std::chrono::milliseconds(400);
  for (Player& player : players_) {
    if (player.process)
      player.process->wait_for(
          std::chrono::duration_cast<std::chrono::milliseconds>(give_up - Clock::now()));
  }
  return outcome_;
}

int Lane::number_of(const std::string& nick) const {
  return static_cast<int>(std::ranges::find(conditions_.names, nick) - conditions_.names.begin());
}

Lane::Player& Lane::player_called(const std::string& nick) { return players_[number_of(nick)]; }

void Lane::vouch_for(const std::string& nick) {
  if (!std::exchange(player_called(nick).vouched_for, true)) dispatcher_.vouch_for(number_of(nick));
}

Result<> Lane::admit(const std::string& nick) {
  if (std::ranges::count(conditions_.names, nick) > 0 && player_called(nick).process &&
      !player_called(nick).online)
    return {};
  stranger_ = nick;
  return fail("bad-name", "this tournament is not waiting for {}; use the name in WORDHALL_NAME",
              nick);
}

void Lane::arrive(const std::string& nick) {
  player_called(nick).online = true;
  if (!conditions_.programs[number_of(nick)].is_engine) vouch_for(nick);
  step_soon();
}

void Lane::depart(const std::string& nick) {
  Player& player = player_called(nick);
  if (!player.fault && player.process)
    blame(player, fail("disconnect", "{}", player.process->how_it_ended()).value());
}

void Lane::overhear(const std::string& nick, const protocol::ReceivedRequest& received,
                    const Result<protocol::Reply>& reply) {
  constexpr int kMostIdleRequests = 1000;
  Player& player = player_called(nick);
  if (received.type == protocol::request::Move::kType) vouch_for(nick);
  if (++player.idle_requests > kMostIdleRequests)
    blame(
        player,
        fail("flood", "it sent over {} requests that moved no game on", kMostIdleRequests).value());
  if (const auto* resign = request_as<protocol::request::Resign>(received);
      resign != nullptr && resign->fault) {
    const auto or_crash = [](const std::string& field) {
      return field.empty() ? "crash" : text::printable(field);
    };
    if (resign->fault->code == "flood") vouch_for(nick);
    blame(player,
          {.code = or_crash(resign->fault->code), .message = or_crash(resign->fault->message)});
  }
  if (reply || protocol::is_matter_of_timing(reply.error().code)) return;
  if (!received.type)
    blame(player,
          fail("flood", "it sent a line that is no request: {}", reply.error().message).value());
  if (received.type == protocol::request::Move::kType) {
    const auto* move = request_as<protocol::request::Move>(received);
    blame(player, fail("refused", "its move {} was refused: {}",
                       text::quote(move != nullptr ? move->move : ""), reply.error().message)
                      .value());
  }
}

void Lane::observe(const protocol::RunningGame& running,
                   std::span<const protocol::TableEvent> new_events) {
  constexpr std::size_t kLongestGame = 20'000;
  if (!game_) return;
  Game& game = *game_;
  const Clock::time_point now = Clock::now();
  const Clock::duration taken = now - std::exchange(game.since, now);
  for (const int seat : {0, 1}) {
    if (std::exchange(game.awaited[seat], running.awaits(static_cast<Seat>(seat))))
      game.time_used[seat] += taken;
    player_at(game, seat).idle_requests = 0;
  }
  game.is_voting = !running.state().polls.empty();
  for (const protocol::TableEvent& event : new_events) {
    const protocol::SeatedPlayer* by = protocol::player_of(event.body);
    if (by == nullptr) continue;
    const int seat = index(by->seat);
    if (const auto* played = event.as<notice::Played>(); played != nullptr && played->bingo)
      ++game.result.bingos[seat];
    if (is_out_of_time(event))
      blame(player_at(game, seat), fail("hang", "it ran out of time").value());
    if (event.as<notice::Withdrawn>() != nullptr && running.log().size() > kLongestGame)
      blame(player_at(game, seat),
            fail("flood", "it keeps offering plays that are voted down").value());
  }
  if (running.has_ended()) conclude(game, running);
}

void Lane::conclude(Game& game, const protocol::RunningGame& running) {
  const protocol::Outcome outcome = running.outcome();
  GameResult& result = game.result;
  result.reason = protocol::kEndReasons.name(outcome.reason);
  for (const int seat : {0, 1}) {
    result.scores[seat] = outcome.scores[seat].second;
    if (outcome.winners == std::vector{outcome.scores[seat].first}) result.winner = seat;
  }
  if (conditions_.keeps_records) game.gcg = running.game().gcg();
  game.ended = true;
  step_soon();
}

void Lane::blame(Player& player, const Error& fault) {
  if (player.fault) return;
  player.fault = fault;
  for (const int seat : {0, 1}) {
    if (game_ && !game_->ended && !game_->result.forfeit && &player_at(*game_, seat) == &player)
      game_->result.forfeit = {.seat = seat, .why = fault};
  }
  step_soon();
}

void Lane::watch() {
  for (Player& player : players_) {
    if (!player.process) continue;
    player.process->take_errors();
    if (!player.online && player.process->wait_for({})) {
      const std::string_view code = player.process->could_not_run() ? "cannot-start" : "crash";
      blame(player, fail(code, "it never joined: {}", player.process->how_it_ended()).value());
    }
  }
  step_soon();
  if (!game_ || Clock::now() - game_->since < conditions_.timeout) return;
  for (const int seat : {0, 1}) {
    Player& player = player_at(*game_, seat);
    const double seconds = conditions_.timeout.count();
    if (player.process && !player.online) {
      blame(player,
            fail("hang", "it did not join in {} s{}", seconds,
                 stranger_.empty() ? "" : ", though something called " + stranger_ + " tried")
                .value());
    } else if (game_->awaited[seat] && (game_->is_voting || !conditions_.clock_decides)) {
      blame(player, fail("hang", "it did not {} in {} s; --move-timeout allows more",
                         game_->is_voting ? "vote" : "move", seconds)
                        .value());
    }
  }
}

void Lane::step_soon() {
  if (std::exchange(step_due_, true)) return;
  server_.post([this] {
    step_due_ = false;
    if (hall_->closed()) return;
    outcome_ = step();
    if (!outcome_ || dispatcher_.is_over()) hall_->close("the tournament is over");
  });
}

Result<> Lane::step() {
  settle_faults();
  if (game_ && (game_->ended || game_->result.forfeit)) {
    GameResult& result = game_->result;
    for (const int seat : {0, 1})
      result.milliseconds[seat] = static_cast<int>(
          std::chrono::round<std::chrono::milliseconds>(game_->time_used[seat]).count());
    if (result.forfeit) {
      result.winner = 1 - result.forfeit->seat;
      result.reason = "forfeit";
    }
    dispatcher_.report(std::move(result), game_->gcg);
    game_.reset();
  }
  if (const std::optional<Pairing> pairing = game_ ? std::nullopt : dispatcher_.take())
    game_ = {.result = {.pairing = *pairing}, .since = Clock::now()};
  return game_ && !game_->started ? prepare(*game_) : Result<>();
}

void Lane::settle_faults() {
  // An opponent who was thinking might make that move in its next game, so it starts afresh too.
  std::optional<int> interrupted;
  if (game_ && game_->result.forfeit && !game_->ended) {
    const int other = 1 - game_->result.forfeit->seat;
    if (game_->awaited[other]) interrupted = game_->result.pairing.players[other];
    dismiss(game_->result.pairing.players[1 - other]);
  }
  for (int player = 0; player < std::ssize(players_); ++player) {
    if (players_[player].fault || player == interrupted) dismiss(player);
  }
}

Result<> Lane::prepare(Game& game) {
  const Pairing& pairing = game.result.pairing;
  for (const int player : pairing.players) {
    if (!players_[player].process)
      players_[player].process.emplace(
          WH_TRY(TetheredProcess::start(conditions_.command_for(player, address_))));
  }
  game.started = player_at(game, 0).online && player_at(game, 1).online;
  if (!game.started) return {};
  const std::array nicks = {conditions_.names[pairing.players[0]],
                            conditions_.names[pairing.players[1]]};
  hall_->arrange_game(nicks, conditions_.hall.secret.derive("pair", pairing.game / 2));
  return {};
}

void Lane::dismiss(int player) {
  std::ignore = hall_->operate(protocol::order::Remove{.name = conditions_.names[player]});
  Player& gone = players_[player];
  gone.process.reset();
  gone.fault.reset();
  gone.online = false;
  gone.idle_requests = 0;
}

}  // namespace wordhall::tournament

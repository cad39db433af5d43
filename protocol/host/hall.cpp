#include "protocol/host/hall.hpp"

#include "engine/base/text.hpp"
#include "protocol/host/hall/cleanup.hpp"
#include "protocol/host/hall/login.hpp"
#include "protocol/host/hall/match.hpp"
#include "protocol/host/hall/publishing.hpp"
#include "protocol/host/hall/restore.hpp"
#include "protocol/host/hall/rooms.hpp"
#include "protocol/host/hall/seats.hpp"
#include "protocol/host/requests/activity.hpp"
#include "protocol/host/requests/dispatch.hpp"
#include "protocol/host/requests/orders.hpp"

namespace wordhall::protocol {

Result<std::unique_ptr<Hall>> Hall::open(HallSettings settings,
                                         const std::shared_ptr<Database>& database) {
  const std::optional<Path>& path = database->path();
  std::shared_ptr<Database> for_reading = path ? WH_TRY(Database::open_to_read(*path)) : database;
  try {
    std::unique_ptr<Hall> hall(new Hall(std::move(settings), database, std::move(for_reading)));
    restore_hall(hall->state_, *database);
    return hall;
  } catch (const std::exception& failure) {
    return fail("bad-store", "{}", database->explain(failure));
  }
}

// A move that comes after its deadline is too late, so deadlines go first.
void Hall::begin_step() {
  state_.moment = state_.settings.clock();
  const Millis now = state_.moment.now;
  state_.tables.wake_due(now);
  publish_changes(state_);
  watch_event(state_);
  publish_changes(state_);
  state_.clients.advance(now);
  if (now < next_cleanup_) return;
  next_cleanup_ = now + kTimeBetweenCleanups;
  clean_up(state_);
  publish_changes(state_);
}

void Hall::end_step() {
  publish_changes(state_);
  if (!state_.outbox.release()) close("its store failed");
  if (is_match_over(state_)) close("the match is over");
}

Result<> Hall::connect(std::shared_ptr<Connection> connection, const std::string& origin) {
  if (closed_) return fail("host-full", "the host is closing");
  Result<> admitted =
      state_.clients.admit(std::move(connection), origin, state_.settings.clock().now);
  if (!admitted) log_refusal(origin, admitted.error());
  return admitted;
}

Result<> Hall::relocate(Connection& connection, const std::string& origin) {
  if (closed_) return fail("host-full", "the host is closing");
  Result<> admitted =
      state_.clients.relocate(state_.clients.at(connection), origin, state_.settings.clock().now);
  if (!admitted) log_refusal(origin, admitted.error());
  return admitted;
}

void Hall::disconnect(Connection& connection) {
  if (closed_) return;
  begin_step();
  ConnectedClient& client = state_.clients.at(connection);
  if (client.user != nullptr) {
    state_.log(*client.user, "disconnects");
    if (Organiser* organiser = state_.settings.organiser) organiser->depart(client.user->nick);
    log_out(state_, client);
  }
  state_.clients.forget(client);
  end_step();
}

void Hall::receive(Connection& connection, std::string_view line) {
  if (closed_) return;
  ConnectedClient& client = state_.clients.at(connection);
  if (client.awaits_reply) {
    client.waiting_lines.emplace_back(line);
    return;
  }
  begin_step();
  take_line(client, line);
  end_step();
}

void Hall::take_line(ConnectedClient& client, std::string_view line) {
  constexpr double kBytesCostingOne = 16 << 10;
  const std::uint64_t bytes_before = state_.outbox.bytes();
  double cost = text::trim(line).empty() ? 1 : answer(client, decode_request(line));
  publish_changes(state_);
  if (client.user == nullptr) {
    state_.clients.note_stranger(client);
    return;
  }
  cost += static_cast<double>(state_.outbox.bytes() - bytes_before) / kBytesCostingOne;
  // An organiser keeps its own order, and the host's bots play at many tables each.
  const bool is_trusted = state_.settings.organiser != nullptr || client.user->is_house_bot();
  state_.clients.charge(client, is_trusted ? 0 : cost, state_.moment.now);
}

double Hall::answer(ConnectedClient& client, const ReceivedRequest& received) {
  Dispatched outcome;
  if (client.user == nullptr) {
    outcome.reply = answer_stranger(client, received);
  } else if (!received.request) {
    outcome.reply = tl::unexpected(received.request.error());
  } else {
    const Caller caller{.hall = state_, .client = client, .user = *client.user};
    outcome = dispatch(caller, received.id, *received.request);
  }
  if (state_.settings.organiser != nullptr && client.user != nullptr)
    state_.settings.organiser->overhear(client.user->nick, received, outcome.reply);
  if (outcome.lookup) {
    start_lookup(client, received.id, std::move(outcome.lookup));
  } else {
    send_reply(client, received.id, outcome.reply);
  }
  return outcome.cost;
}

Result<Reply> Hall::answer_stranger(ConnectedClient& client, const ReceivedRequest& received) {
  if (!received.type) return tl::unexpected(received.request.error());
  if (received.type != request::Hello::kType) {
    return fail("hello-first", R"(begin with {{"id":1,"type":"hello","version":{},"name":"NICK"}})",
                kVersion);
  }
  Result<reply::Welcome> welcome = received.request.and_then([&](const Request& hello) {
    return log_in(state_, client, std::get<request::Hello>(hello));
  });
  if (!welcome) log_refusal(client.origin, welcome.error());
  return WH_TRY(std::move(welcome));
}

void Hall::send_reply(const ConnectedClient& client, const RequestId& id,
                      const Result<Reply>& reply) {
  // The reply goes ahead of the notices, but must wait for what they are about to be stored.
  record_changes(state_);
  state_.outbox.send(*client.connection, line_of(encode_reply(id, reply)));
}

void Hall::start_lookup(ConnectedClient& client, const RequestId& id, Lookup lookup) {
  client.awaits_reply = true;
  client.update_hold();
  Worker::Task task = [this, id, asker = client.weak_from_this(),
                       work = std::move(lookup)](const std::stop_token&) {
    Result<FinishLookup> finish;
    try {
      finish = work(*state_.reading);
    } catch (const std::exception& failure) {
      finish = fail("store-failed", "{}", state_.reading->explain(failure));
    }
    return [this, id, asker, result = std::move(finish)] {
      if (const auto still_here = asker.lock()) finish_lookup(*still_here, id, result);
    };
  };
  // It must see all that the hall has done so far.
  state_.outbox.then([this, ready = std::move(task)] { state_.lookups.submit(ready); });
}

void Hall::finish_lookup(ConnectedClient& client, const RequestId& id,
                         const Result<FinishLookup>& finish) {
  Result<Reply> reply = finish.and_then([&](const FinishLookup& step) { return step(state_); });
  if (!reply && reply.error().code == "damaged-game") state_.report_damage(reply.error());
  if (!reply && reply.error().code == "store-failed") {
    state_.warn_once(reply.error().message);
    reply.error().message = "the host cannot read that from its store";
  }
  send_reply(client, id, reply);
  publish_changes(state_);
  for (client.awaits_reply = false; !client.awaits_reply && !client.waiting_lines.empty();) {
    const std::string line = std::move(client.waiting_lines.front());
    client.waiting_lines.pop_front();
    take_line(client, line);
  }
  client.update_hold();
}

void Hall::advance() {
  if (closed_) return;
  begin_step();
  state_.lookups.run_sequels();
  state_.analyses.run_sequels();
  deliver_thoughts(state_);
  end_step();
}

std::chrono::milliseconds Hall::time_to_deadline() const {
  std::optional<Millis> due = earlier(state_.tables.deadline(), state_.clients.deadline());
  if (state_.club) due = earlier(due, state_.club->next_look);
  return std::chrono::milliseconds(std::min(due.value_or(next_cleanup_), next_cleanup_) -
                                   state_.settings.clock().now);
}

std::string Hall::answer_operator(std::string_view line) {
  return encode_reply(
      {}, decode_order(line).and_then([&](const Order& order) { return operate(order); }));
}

Result<Reply> Hall::operate(const Order& order) {
  if (closed_) return fail("host-closed", "the host has closed");
  begin_step();
  const std::uint64_t jobs_before = state_.store.submitted();
  Result<Reply> result = carry_out(state_, order);
  if (state_.settings.log && result && std::holds_alternative<reply::Done>(*result))
    state_.settings.log(describe_order(order));
  publish_changes(state_);
  if (state_.store.submitted() != jobs_before) wait_for_store();
  end_step();
  if (failure_) return tl::unexpected(*failure_);
  return result;
}

void Hall::arrange_game(std::span<const std::string> nicks, const Secret& secret) {
  begin_step();
  protocol::arrange_game(state_, nicks, secret);
  end_step();
}

void Hall::wait_for_store() {
  state_.store.wait_until_idle();
  if (const Result<> released = state_.outbox.release(); !released) failure_ = released.error();
}

void Hall::flush() {
  do {
    wait_for_store();
    state_.lookups.wait_until_idle();
  } while (state_.lookups.run_sequels());
}

void Hall::close(std::string_view reason) {
  if (std::exchange(closed_, true)) return;
  for (const Table* table : state_.tables.all()) {
    if (!state_.settings.durable && table->game() != nullptr) report_game(state_, *table);
  }
  flush();
  state_.clients.close_all(encode_notice(
      notice::Closing{.reason = std::string(reason),
                      .will_return = state_.settings.will_return && !is_match_over(state_)}));
}

void Hall::log_refusal(const std::string& origin, const Error& error) {
  const Millis now = state_.settings.clock().now;
  if (!state_.settings.log || refusals_logged_.is_spent(now)) return;
  refusals_logged_.spend(1, now);
  state_.settings.log(fmt::format("somebody at {} is refused ({})",
                                  origin.empty() ? "this computer" : origin, error.code));
}

}  // namespace wordhall::protocol

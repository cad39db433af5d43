#include "protocol/client/session.hpp"

#include <climits>
#include <thread>

namespace wordhall::protocol {
namespace {

// Otherwise a host answers there, and turns us away or is not to be trusted.
bool is_out_of_reach(const Error& error) {
  return error.code == "connection-lost" || error.code == "cannot-connect" ||
         error.code == "host-full" || error.code == "too-fast" || error.code == "refused";
}

}  // namespace

const TableMirror* Session::table(int id) const {
  const auto found = tables_.find(id);
  return found == tables_.end() ? nullptr : &found->second;
}

int Session::rejoin_games() {
  int games = 0;
  for (const Json& listing : client_.welcome().value("tables", Json::array())) {
    const int id = json::integer(listing, "table", 1, INT_MAX).value_or(0);
    if (tables_.contains(id) || listing.value("phase", Json()) == "adjourned") continue;
    games += client_.request("sit", {{"table", id}}) ? 1 : 0;
  }
  return games;
}

Result<Json> Session::request(std::string_view type, const Json& fields) {
  Result<Json> reply = client_.request(type, fields);
  if (!client_.broken()) return reply;
  if (unanswered_.is_null()) {
    unanswered_ = fields;
    unanswered_.update({{"id", client_.last_id()}, {"type", type}});
  }
  return coded("connection-lost", std::move(reply));
}

Result<Session::Update> Session::next() {
  tables_.erase(std::exchange(closed_table_, 0));
  Update update{.message = WH_TRY(next_message())};
  const Json kind = update.message.value("event", Json());
  const int id = json::integer(update.message, "table", 1, INT_MAX).value_or(0);
  if (kind == "table") tables_.try_emplace(id, client_.nick());
  const auto table = kind == "invitation" ? tables_.end() : tables_.find(id);
  if (table == tables_.end()) {
    update.notice = WH_TRY(TableMirror(client_.nick()).apply(update.message));
    return update;
  }
  update.notice = WH_TRY(table->second.apply(update.message));
  update.table = &table->second;
  if (kind == "table-closed") closed_table_ = id;
  return update;
}

Result<Json> Session::next_message() {
  Result<Json> message = client_.next_notice();
  const bool lost = !message && message.error().code == "connection-lost";
  const bool will_return = message && message->value("event", Json()) == "closing" &&
                           message->value("will_return", Json()) == true;
  if (!lost && !will_return) return message;
  const Result<> back = come_back(will_return);
  // Saying so also gives the caller its turn, as the host may have nothing to send.
  if (back) return Json{{"event", "reconnected"}};
  if (is_out_of_reach(back.error())) return message;
  return tl::unexpected(back.error());
}

Result<> Session::come_back(bool host_closed) {
  if (patience_.count() == 0) return fail("connection-lost", "reconnecting is turned off");
  const bool durable = client_.welcome().value("durable", Json()) == true;
  if (durable)
    remark_(fmt::format("{}; trying to reconnect (Ctrl-C gives up)",
                        host_closed ? "the host has stopped" : "the connection was lost"));
  const auto give_up = std::chrono::steady_clock::now() + patience_;
  for (std::chrono::milliseconds pause{50};;
       pause = std::min(2 * pause, std::chrono::milliseconds(1000))) {
    const Result<> back = client_.reconnect(remark_);
    if (back) break;
    // Nothing listens there, so a host that stored nothing has gone, and its games with it.
    const bool may_mend =
        is_out_of_reach(back.error()) && (durable || back.error().code != "refused");
    if (!may_mend || std::chrono::steady_clock::now() >= give_up) return back;
    if (!pause_) std::this_thread::sleep_for(pause);
    if (pause_ && !pause_(pause)) return back;
  }
  remark_("connected again");
  rejoin_games();
  for (const auto& [id, table] : tables_) resume_table(table);
  if (const Json again = std::exchange(unanswered_, Json()); !again.is_null()) {
    std::ignore = client_.request(again.at("type").get<std::string>(), again);
  }
  return {};
}

void Session::resume_table(const TableMirror& table) {
  const int id = table.info().id;
  const bool seated = table.started() ? table.is_playing() : table.lists_me();
  // The number of a table that had not started may since have gone to another.
  const bool same_table = table.started() || client_.welcome().value("match", Json()) == true;
  if (same_table &&
      client_.request(seated ? "sit" : "watch", {{"table", id}, {"after", table.events_seen()}}))
    return;
  if (client_.broken()) return;
  if (!table.started())
    remark_(fmt::format("table {} had not started, so your place there is gone", id));
  if (const auto rest =
          table.started() ? fetch_replay(client_, id, table.events_seen()) : std::vector<Json>(1)) {
    for (const Json& event : std::span(*rest).subspan(1)) client_.push_notice(event);
  }
  client_.push_notice({{"event", "table-closed"}, {"table", id}});
}

Result<std::vector<Json>> fetch_replay(Client& client, int game, int after) {
  std::vector<Json> notices;
  for (int latest = after + 1; after < latest;) {
    const Json page = WH_TRY(client.request("replay", {{"game", game}, {"after", after}}));
    if (notices.empty()) notices.push_back(*WH_TRY(json::child(page, "setup")));
    const Json* events = WH_TRY(json::array(page, "events"));
    notices.insert(notices.end(), events->begin(), events->end());
    after += static_cast<int>(events->size());
    latest = events->empty() ? 0 : WH_TRY(json::integer(page, "latest", 0, 1'000'000));
  }
  return notices;
}

}  // namespace wordhall::protocol

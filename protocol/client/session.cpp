#include "protocol/client/session.hpp"

#include <thread>

#include "protocol/client/replay.hpp"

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
  for (const TableListing& listing : client_.welcome().tables) {
    if (tables_.contains(listing.table) || listing.phase == Phase::kAdjourned) continue;
    games += client_.ask(request::Sit{.table = listing.table}) ? 1 : 0;
  }
  return games;
}

Result<Reply> Session::send(const Request& request) {
  const std::int64_t id = client_.fresh_id();
  Result<Reply> reply = client_.send(request, id);
  if (!client_.broken()) return reply;
  if (!unanswered_) unanswered_ = {request, id};
  return coded("connection-lost", std::move(reply));
}

Result<Update> Session::next() {
  tables_.erase(std::exchange(closed_table_, 0));
  Result<Notice> heard = client_.next_notice();
  const auto* closing = heard ? std::get_if<notice::Closing>(&*heard) : nullptr;
  const bool will_return = closing != nullptr && closing->will_return;
  if (will_return || (!heard && heard.error().code == "connection-lost")) {
    const Result<> back = come_back(will_return);
    // Saying so also gives the caller its turn, as the host may have nothing to send.
    if (back) return Update{.reconnected = true};
    if (!is_out_of_reach(back.error())) return tl::unexpected(back.error());
  }

  Update update{.notice = WH_TRY(std::move(heard))};
  const int id = table_of(update.notice).value_or(0);
  if (update.is<notice::Table>()) tables_.try_emplace(id, client_.nick());
  const auto table = tables_.find(id);
  if (table == tables_.end()) return update;
  WH_TRY(table->second.apply(update.notice));
  update.table = &table->second;
  if (update.is<notice::TableClosed>()) closed_table_ = id;
  return update;
}

Result<> Session::come_back(bool host_closed) {
  if (patience_.count() == 0) return fail("connection-lost", "reconnecting is turned off");
  const bool durable = client_.welcome().durable;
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
  if (const auto again = std::exchange(unanswered_, std::nullopt))
    std::ignore = client_.send(again->first, again->second);
  return {};
}

void Session::resume_table(const TableMirror& table) {
  const int id = table.info().id;
  const int seen = table.state().events;
  const bool seated = table.started() ? table.is_playing() : table.lists_me();
  // The number of a table that had not started may since have gone to another.
  const bool same_table = table.started() || client_.welcome().match;
  if (same_table && (seated ? client_.ask(request::Sit{.table = id, .after = seen})
                            : client_.ask(request::Watch{.table = id, .after = seen})))
    return;
  if (client_.broken()) return;
  if (!table.started()) {
    remark_(fmt::format("table {} had not started, so your place there is gone", id));
  } else if (const auto rest = fetch_replay(client_, id, seen)) {
    for (const Notice& event : std::span(*rest).subspan(1)) client_.push_notice(event);
  }
  client_.push_notice(notice::TableClosed{.table = id});
}

}  // namespace wordhall::protocol

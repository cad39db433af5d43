#include "protocol/host/table/audience.hpp"

#include <set>

#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {
namespace {

// Encodes each notice of one publication when it is first needed.
class Edition {
 public:
  explicit Edition(const Audience::Source& source) : source_(source) {}

  const Line& table(std::size_t after) {
    return once(tables_[after], [&] {
      return notice::Table{.info = source_.describe(), .after = static_cast<int>(after)};
    });
  }

  Line event(std::size_t place, std::optional<Seat> viewer) {
    const TableEvent& whole = source_.game->log()[place];
    if (viewer && viewer == secret_holder(whole.body)) return line_of(encode_notice(whole));
    return once(events_[place], [&] {
      TableEvent shown = whole;
      remove_secret(shown.body);
      return shown;
    });
  }

  Line turn(std::optional<Seat> viewer) {
    const RunningGame& game = *source_.game;
    if (viewer && game.may_move(*viewer))
      return line_of(encode_notice(game.turn_notice(viewer, source_.now)));
    return once(turn_, [&] { return game.turn_notice({}, source_.now); });
  }

  const Line& snapshot(const std::string& nick, std::optional<Seat> viewer) {
    return once(snapshots_[viewer], [&] { return source_.snapshot_for(nick); });
  }

 private:
  template <class Make>
  static const Line& once(Line& line, Make make) {
    if (!line) line = line_of(encode_notice(make()));
    return line;
  }

  const Audience::Source& source_;
  std::map<std::optional<Seat>, Line> snapshots_;
  std::map<std::size_t, Line> tables_;  // By the events already seen.
  std::map<std::size_t, Line> events_;  // Without their secrets.
  Line turn_;                           // For those who may not move.
};

}  // namespace

bool Audience::has(const std::string& nick) const {
  return std::ranges::find(followers_, nick, &Follower::nick) != followers_.end();
}

std::size_t Audience::people() const {
  std::set<std::string_view> nicks;
  for (const Follower& follower : followers_) nicks.insert(follower.nick);
  return nicks.size();
}

void Audience::add(Follower follower) {
  remove(*follower.connection);
  follower.knows_table = false;
  followers_.push_back(std::move(follower));
}

bool Audience::remove(const Connection& connection) {
  return std::erase_if(followers_, [&](const Follower& follower) {
           return follower.connection == &connection;
         }) > 0;
}

bool Audience::remove(const std::string& nick) {
  return std::erase_if(followers_,
                       [&](const Follower& follower) { return follower.nick == nick; }) > 0;
}

void Audience::describe_table_again() {
  for (Follower& follower : followers_) follower.knows_table = false;
}

void Audience::announce(const Notice& notice) {
  announcements_.push_back(line_of(encode_notice(notice)));
}

void Audience::announce_last(const Notice& notice) {
  last_words_.push_back(line_of(encode_notice(notice)));
}

void Audience::publish(const Source& source, const Deliver& deliver) {
  Edition edition(source);
  const RunningGame* game = source.game;
  for (Follower& follower : followers_) {
    const auto send = [&](const Line& line) { deliver(*follower.connection, line); };
    const bool is_new = !std::exchange(follower.knows_table, true);
    if (is_new) send(edition.table(follower.events_sent));
    std::ranges::for_each(announcements_, send);
    const bool is_behind = game != nullptr && (is_new || follower.events_sent < game->log().size());
    const bool has_news = is_new || is_behind || !announcements_.empty();
    const std::optional<Seat> viewer =
        game != nullptr && has_news ? game->seat_of(follower.nick) : std::nullopt;
    if (is_behind) {
      while (follower.events_sent < game->log().size())
        send(edition.event(follower.events_sent++, viewer));
      if (!game->has_ended()) send(edition.turn(viewer));
    }
    if (follower.wants_snapshots && has_news) send(edition.snapshot(follower.nick, viewer));
    std::ranges::for_each(last_words_, send);
  }
  announcements_.clear();
  last_words_.clear();
}

}  // namespace wordhall::protocol

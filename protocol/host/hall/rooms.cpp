#include "protocol/host/hall/rooms.hpp"

#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {

bool may_be_helped(const HallState& hall, const User& user) {
  return check_help_for(Help::kSearch, hall, user).has_value();
}

bool leads_room(const HallState& hall, const std::string& nick, std::optional<int> game) {
  const auto room = hall.rooms.find(game.value_or(0));
  return room != hall.rooms.end() && room->second.leader == nick;
}

reply::Room describe_room(const HallState& hall, int game) {
  const auto room = hall.rooms.find(game);
  if (room == hall.rooms.end()) return {.game = game};
  return {.game = game,
          .leader = room->second.leader,
          .members = {room->second.members.begin(), room->second.members.end()}};
}

void show_room(HallState& hall, int game, const Notice& notice) {
  const Room& room = hall.rooms.at(game);
  const Line line = line_of(encode_notice(notice));
  for (const std::string& nick : room.members) {
    const User& member = hall.users.at(nick);
    if (nick != room.leader && may_be_helped(hall, member)) hall.outbox.mail(member, line);
  }
}

void tell_room(HallState& hall, int game, const Notice& notice) {
  const Line line = line_of(encode_notice(notice));
  for (const std::string& nick : hall.rooms.at(game).members)
    hall.outbox.mail(hall.users.at(nick), line);
}

void leave_room(HallState& hall, int game, const std::string& nick) {
  const auto found = hall.rooms.find(game);
  if (found == hall.rooms.end() || found->second.members.erase(nick) == 0) return;
  Room& room = found->second;
  if (room.leader == nick) room.leader.clear();
  tell_room(hall, game, notice::Gathered{describe_room(hall, game)});
  if (room.members.empty()) hall.rooms.erase(found);
}

void leave_rooms(HallState& hall, const std::string& nick) {
  for (auto room = hall.rooms.begin(); room != hall.rooms.end();)
    leave_room(hall, (room++)->first, nick);
}

void deliver_thoughts(HallState& hall) {
  for (auto& [asker, nick, thought, seconds] : hall.searches.take_news(hall.moment.now)) {
    User* user = hall.users.find(nick);
    if (user == nullptr) continue;
    user->thinking.spend(seconds, hall.moment.now);
    // They may have begun a game since they asked.
    if (const Result<> allowed = check_help_for(Help::kSearch, hall, *user); !allowed) {
      hall.searches.stop(nick);
      thought = {
          .search = thought.search, .is_done = true, .error = ErrorInfo::of(allowed.error())};
    }
    if (const auto client = asker.lock(); client && client->user == user)
      hall.outbox.mail(*client->connection, line_of(encode_notice(thought)));
    if (thought.game && leads_room(hall, nick, thought.game))
      show_room(hall, *thought.game, thought);
  }
}

}  // namespace wordhall::protocol

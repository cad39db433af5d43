#pragma once

#include <cstddef>

namespace wordhall::protocol {

// How much a hall takes (docs/hosting.md). Whoever runs it may change those that are not constant.
struct Limits {
  static constexpr int kSecondsForHello = 30;
  static constexpr int kRequestsBeforeHello = 20;
  static constexpr int kConnectionsASecond = 5;  // From one address, after a first rush.
  static constexpr int kChatsASecond = 1;
  static constexpr int kChatsInARow = 20;
  static constexpr int kPublicCopiesASecond = 2000;
  static constexpr std::size_t kConnectionsAUser = 8;
  static constexpr std::size_t kTablesAUser = 32;
  static constexpr std::size_t kInviteesATable = 64;
  static constexpr std::size_t kFollowersATable = 200;
  static constexpr std::size_t kEventsAGame = 25'000;
  static constexpr std::size_t kListPage = 100;
  static constexpr std::size_t kRecordBytes = 128 << 10;
  static constexpr int kOwnGamesStudied = 30;
  static constexpr double kShareOfThinking = 0.25;  // Of the time, for one user's searches.
  static constexpr double kThinkingSaved = 120;     // Seconds.

  int connections = 32'000;
  int connections_an_address = 100;
  int requests_a_second = 100;  // 0 for any number.
  int tables = 10'000;
  int bots = 16;
  int searches = 2;
  int seconds_a_search = 20;
  std::size_t threads_a_search = 1;
  int cards = 20'000;  // For each user.
  int cards_at_once = 2000;
};

}  // namespace wordhall::protocol

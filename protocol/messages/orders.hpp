#pragma once

#include <filesystem>

#include "protocol/messages/replies.hpp"

// What whoever runs the host may do (docs/hosting.md).

namespace wordhall::protocol {
namespace order {

// Everyone who is online, and every table.
struct Survey {
  static constexpr std::string_view kType = "survey";
  using Reply = reply::Survey;

  void fields(auto& /*f*/) {}
};

// Everyone who is known, each with their address.
struct ListUsers {
  static constexpr std::string_view kType = "users";
  using Reply = reply::Survey;

  void fields(auto& /*f*/) {}
};

struct Start {
  static constexpr std::string_view kType = "start";
  using Reply = reply::Done;
  int table = 0;

  void fields(auto& f) { f("table", table, kFromOne); }
};

// By the scores as they stand.
struct End {
  static constexpr std::string_view kType = "end";
  using Reply = reply::Done;
  int table = 0;

  void fields(auto& f) { f("table", table, kFromOne); }
};

struct Abort {
  static constexpr std::string_view kType = "abort";
  using Reply = reply::Done;
  int table = 0;

  void fields(auto& f) { f("table", table, kFromOne); }
};

struct AddBot {
  static constexpr std::string_view kType = "add-bot";
  using Reply = reply::Done;
  int table = 0;
  std::string level = "strong";

  void fields(auto& f) {
    f("table", table, kFromOne);
    f("level", level, kHasDefault);
  }
};

// The user gives up their games, and is disconnected.
struct Remove {
  static constexpr std::string_view kType = "remove";
  using Reply = reply::Done;
  std::string name;

  void fields(auto& f) { f("name", name); }
};

// Likewise, and is kept out.
struct Ban {
  static constexpr std::string_view kType = "ban";
  using Reply = reply::Done;
  std::string name;

  void fields(auto& f) { f("name", name); }
};

struct Unban {
  static constexpr std::string_view kType = "unban";
  using Reply = reply::Done;
  std::string name;

  void fields(auto& f) { f("name", name); }
};

// The next who asks for the name gets it, with its ratings and games.
struct Release {
  static constexpr std::string_view kType = "release";
  using Reply = reply::Done;
  std::string name;

  void fields(auto& f) { f("name", name); }
};

struct Say {
  static constexpr std::string_view kType = "say";
  using Reply = reply::Done;
  std::string text;

  void fields(auto& f) { f("text", text); }
};

}  // namespace order

using Order = std::variant<order::Survey, order::ListUsers, order::Start, order::End, order::Abort,
                           order::AddBot, order::Remove, order::Ban, order::Unban, order::Release,
                           order::Say>;

// Where the host of a store takes orders: a line in, and its reply out, for each connection.
inline std::filesystem::path control_socket_of(const std::filesystem::path& store) {
  std::error_code error;
  const std::filesystem::path real = std::filesystem::canonical(store, error);
  return (error ? store : real).string() + "-control";
}

}  // namespace wordhall::protocol

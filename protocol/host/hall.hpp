#pragma once

#include <memory>

#include "protocol/host/analysis_desk.hpp"
#include "protocol/host/caretaker.hpp"
#include "protocol/host/dictionary_shelf.hpp"
#include "protocol/host/gate.hpp"

namespace wordhall::protocol {

// The host without its sockets or its clock: it lets people in, and answers their requests.
class Hall {
 public:
  // Takes up the unfinished games in `records`.
  static Result<std::unique_ptr<Hall>> open(HallSettings settings,
                                            std::unique_ptr<Records> records);

  // `origin` is the client's address, or empty for this computer. After a refusal the hall knows
  // nothing of the link.
  Result<> connect(Link& link, const std::string& origin = {});
  void receive(Link& link, std::string_view line);
  // The hall keeps the link until it has sent what it owes, and then closes it.
  void disconnect(std::shared_ptr<Link> link);

  // Acts on deadlines, and sends what the store has since made safe.
  void advance();
  // How long until `advance` is next needed, apart from when the hall asks to be woken.
  [[nodiscard]] Millis time_to_deadline() const;
  // Carries out an order from whoever runs the host (protocol/host/orders.hpp), and waits until it
  // is stored.
  Result<Json> operate(const Json& order);

  // For a steward. The players must be online.
  void arrange_game(std::span<const std::string> nicks, const Secret& secret);

  // Blocks until all is stored and sent.
  void flush();

  // Tells everyone why, and closes every link.
  void close(std::string_view reason);
  [[nodiscard]] bool closed() const { return closed_; }
  // Why it closed, if the store failed.
  [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }
  [[nodiscard]] const Floor& floor() const { return floor_; }

 private:
  Hall(HallSettings settings, std::unique_ptr<Records> records, Floor::Restored restored);

  void catch_up();
  // Each returns what the request costs its sender, in ordinary requests.
  double answer(Link& link, const Json& request);
  double answer_user(User& user, const Json& id, const std::string& type, const Json& request);
  void send_reply(Link& link, const Json& request, const Json& reply);
  Result<Json> act_once(User& user, const Json& id, const std::string& type, const Json& request);
  void look_up(User& user, const Json& id, Lookup lookup);
  Result<Json> dispatch(User& user, const std::string& type, const Json& request);
  Result<Json> hello(Link& link, const Json& request);
  void finish_step();
  void log(const User& user, std::string_view deed) const;
  void log_refusal(const std::string& origin, const Error& error);

  HallSettings settings_;
  Store store_;
  Outbox outbox_;
  Floor floor_;
  Gate gate_;
  Caretaker caretaker_;
  AnalysisDesk analyses_;
  DictionaryShelf dictionaries_;
  Handlers handlers_;
  Lookups lookups_ = archive_requests();
  Allowance refusals_logged_{1, 50};  // So that strangers cannot fill the operator's disk.
  std::optional<Error> failure_;
  bool closed_ = false;
};

}  // namespace wordhall::protocol

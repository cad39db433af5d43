#pragma once

#include <memory>
#include <set>

#include "protocol/host/analysis_desk.hpp"

namespace wordhall::protocol {

// The host without its sockets or its clock: it lets people in, and answers their requests.
class Hall {
 public:
  // Takes up the unfinished games in `records`.
  static Result<std::unique_ptr<Hall>> open(HallSettings settings,
                                            std::unique_ptr<Records> records);

  void connect(Link& link);
  void receive(Link& link, std::string_view line);
  // The hall keeps the link until it has sent what it owes, and then closes it.
  void disconnect(std::shared_ptr<Link> link);

  // Acts on deadlines, and sends what the store has since made safe.
  void advance();
  // How long until `advance` is next needed, apart from when the hall asks to be woken.
  [[nodiscard]] std::optional<Millis> time_to_deadline() const;
  // Carries out an order from whoever runs the host (protocol/host/orders.hpp).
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

  void answer(Link& link, const Json& request);
  void send_reply(Link& link, const Json& request, Json reply);
  Json answer_once(User& user, const Json& id, const Json& request);
  void look_up(User& user, const Json& id, Lookup lookup);
  Result<Json> dispatch(User& user, const Json& request);
  Result<Json> hello(Link& link, const Json& request);
  Result<Json> dictionary_chunk(const Json& request);
  void finish_step();
  void log(const User& user, std::string_view deed) const;

  HallSettings settings_;
  Store store_;
  Outbox outbox_;
  Floor floor_;
  AnalysisDesk analyses_;
  Handlers handlers_;
  Lookups lookups_ = archive_requests();
  std::map<std::string, std::string> portable_dictionaries_;  // Made when first asked for.
  std::set<Link*> links_;
  std::optional<Error> failure_;
  bool closed_ = false;
};

// The answer to a request that failed. `id` is null if the request had none that could be read.
Json error_reply(const Json& id, const Error& error);

}  // namespace wordhall::protocol

#pragma once

#include "protocol/host/hall/hall_state.hpp"
#include "protocol/host/requests/handlers.hpp"
#include "protocol/host/transport/service.hpp"

namespace wordhall::protocol {

// The host without its sockets or its clock: it lets people in, and answers their requests. Each
// call is one step, which ends with all that it changed on its way to the store and the clients.
class Hall final : public Service {
 public:
  // Takes up the unfinished games in the store.
  static Result<std::unique_ptr<Hall>> open(HallSettings settings,
                                            const std::shared_ptr<Database>& database);

  Result<> connect(std::shared_ptr<Connection> connection, const std::string& origin) override;
  Result<> relocate(Connection& connection, const std::string& origin) override;
  void receive(Connection& connection, std::string_view line) override;
  void disconnect(Connection& connection) override;
  std::string answer_operator(std::string_view line) override;
  void advance() override;
  [[nodiscard]] std::chrono::milliseconds time_to_deadline() const override;
  [[nodiscard]] std::chrono::milliseconds now() const override {
    return std::chrono::milliseconds(state_.moment.now);
  }
  [[nodiscard]] bool closed() const override { return closed_; }

  // Carries out an order from whoever runs the host, and waits until it is stored.
  Result<Reply> operate(const Order& order);
  // For an organiser. The players must be online.
  void arrange_game(std::span<const std::string> nicks, const Secret& secret);
  // Blocks until every request is answered, and all is stored and sent.
  void flush();
  // Tells everyone why, and closes every connection.
  void close(std::string_view reason);

  // Why it closed, if the store failed.
  [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }
  [[nodiscard]] const HallState& state() const { return state_; }

 private:
  Hall(HallSettings settings, const std::shared_ptr<Database>& database,
       std::shared_ptr<Database> for_reading)
      : state_(std::move(settings), database, std::move(for_reading)) {}

  void begin_step();
  void end_step();
  void take_line(ConnectedClient& client, std::string_view line);
  // Returns what the request costs its sender, in ordinary requests.
  double answer(ConnectedClient& client, const ReceivedRequest& received);
  Result<Reply> answer_stranger(ConnectedClient& client, const ReceivedRequest& received);
  void start_lookup(ConnectedClient& client, const RequestId& id, Lookup lookup);
  void finish_lookup(ConnectedClient& client, const RequestId& id,
                     const Result<FinishLookup>& finish);
  void send_reply(const ConnectedClient& client, const RequestId& id, const Result<Reply>& reply);
  void wait_for_store();
  void log_refusal(const std::string& origin, const Error& error);

  HallState state_;
  Millis next_cleanup_ = state_.moment.now;
  Allowance refusals_logged_{1, 50};  // So that strangers cannot fill the operator's disk.
  std::optional<Error> failure_;
  bool closed_ = false;
};

}  // namespace wordhall::protocol

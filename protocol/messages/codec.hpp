#pragma once

#include "protocol/messages/orders.hpp"
#include "protocol/messages/requests.hpp"
#include "protocol/messages/stored.hpp"

// Messages into lines of JSON and back, for the socket and for the store. Nothing else in the host
// or the client sees JSON. A line has no newline.

namespace wordhall::protocol {

// From a client to a host.

std::string encode_request(const RequestId& id, const Request& request);

struct ReceivedRequest {
  RequestId id;
  std::optional<std::string> type;  // As given, even if the rest cannot be read.
  Result<Request> request;
};

ReceivedRequest decode_request(std::string_view line);

std::string encode_order(const Order& order);
Result<Order> decode_order(std::string_view line);

// From a host to a client.

std::string encode_reply(const RequestId& id, const Result<Reply>& reply);
// It writes whatever an event holds, so remove a secret that is not the reader's.
std::string encode_notice(const Notice& notice);
// A reply's fields alone, for a command's output.
std::string encode_fields(const Reply& reply);

// The answer to a request: its reply, or the host's refusal.
struct Answer {
  Result<Reply> reply;
};

using HostMessage = std::variant<Notice, Answer>;

// A reply does not say what kind it is, so `blank` is one of the kind that is awaited. All text but
// a game record comes out safe to print.
Result<HostMessage> decode_from_host(std::string_view line, Reply blank = {});

// In the store, where an event's secret part is kept under "private". `Row` is a StoredSetup, a
// TableEvent, a GameSummary, a DailyAttempt or an Analysis.

template <class Row>
std::string encode_stored(const Row& row);

template <class Row>
Result<Row> decode_stored(std::string_view text);

template <>
std::string encode_stored(const Analysis& row);
template <>
Result<Analysis> decode_stored(std::string_view text);

}  // namespace wordhall::protocol

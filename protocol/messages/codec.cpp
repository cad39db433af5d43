#include "protocol/messages/codec.hpp"

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "protocol/messages/json_reader.hpp"
#include "protocol/messages/json_writer.hpp"

namespace wordhall::protocol {
namespace {

using Source = JsonReader::Source;

void write_id(JsonWriter& writer, const RequestId& id) {
  std::visit([&](const auto& value) { writer("id", value); }, id);
}

Result<RequestId> read_id(const JsonReader& reader) {
  const boost::json::value* id = reader.find("id");
  if (id == nullptr) return RequestId();
  if (id->is_int64()) return id->get_int64();
  if (id->is_uint64()) return id->get_uint64();
  if (id->is_string()) return std::string(id->get_string());
  return fail("bad-field", "\"id\" must be a whole number or a string");
}

Result<std::string> read_type(JsonReader& reader) {
  std::string type;
  reader("type", type);
  WH_TRY(reader.outcome());
  return type;
}

// `what` is "request" or "order".
template <class Message>
Result<Message> read_by_type(JsonReader& reader, std::string_view type, std::string_view what) {
  Message message;
  if (!reader.read_named(type, message))
    return fail("unknown-request", "there is no {} {}", what, text::quote(type));
  WH_TRY(reader.outcome());
  return message;
}

template <class... Kinds>
std::string encode_one_of(const std::variant<Kinds...>& message) {
  JsonWriter writer;
  return writer.object([&] { writer.one_of(message); });
}

Result<HostMessage> read_notice(JsonReader& reader) {
  Result<HostMessage> message;
  auto& notice = std::get<Notice>(*message);
  if (!reader.read_named(reader.name_under("event"), notice) && reader.find("seq") != nullptr)
    notice.emplace<TableEvent>().fields(reader);
  WH_TRY(reader.outcome());
  return message;
}

Result<HostMessage> read_answer(JsonReader& reader, Reply reply) {
  std::optional<ErrorInfo> error;
  reader("error", error);
  if (!error) std::visit([&](auto& kind) { kind.fields(reader); }, reply);
  WH_TRY(reader.outcome());
  if (error) return Answer{fail(error->code, "{}", error->message)};
  return Answer{std::move(reply)};
}

}  // namespace

std::string encode_request(const RequestId& id, const Request& request) {
  JsonWriter writer;
  return writer.object([&] {
    write_id(writer, id);
    writer.one_of(request);
  });
}

ReceivedRequest decode_request(std::string_view line) {
  const ParsedLine parsed(line);
  ReceivedRequest received;
  received.request = [&]() -> Result<Request> {
    JsonReader reader(*WH_TRY(parsed.object()), Source::kClient);
    received.id = WH_TRY(read_id(reader));
    const std::string& type = received.type.emplace(WH_TRY(read_type(reader)));
    return read_by_type<Request>(reader, type, "request");
  }();
  return received;
}

std::string encode_order(const Order& order) { return encode_one_of(order); }

Result<Order> decode_order(std::string_view line) {
  const ParsedLine parsed(line);
  JsonReader reader(*WH_TRY(parsed.object()), Source::kClient);
  return read_by_type<Order>(reader, WH_TRY(read_type(reader)), "order");
}

std::string encode_reply(const RequestId& id, const Result<Reply>& reply) {
  JsonWriter writer;
  return writer.object([&] {
    write_id(writer, id);
    writer("ok", reply.has_value());
    if (reply) writer.one_of(*reply);
    // The message may quote a file's name, which need not be UTF-8.
    if (!reply)
      writer("error", ErrorInfo{.code = reply.error().code,
                                .message = text::printable(reply.error().message)});
  });
}

std::string encode_notice(const Notice& notice) { return encode_one_of(notice); }

std::string encode_fields(const Reply& reply) { return encode_one_of(reply); }

Result<HostMessage> decode_from_host(std::string_view line, Reply blank) {
  const ParsedLine parsed(line);
  JsonReader reader(*WH_TRY(parsed.object()), Source::kHost);
  if (reader.find("event") != nullptr) return read_notice(reader);
  return read_answer(reader, std::move(blank));
}

template <class Row>
std::string encode_stored(const Row& row) {
  JsonWriter writer(JsonWriter::Secrets::kApart);
  return writer.object([&] { writer.add_fields(row); });
}

template <class Row>
Result<Row> decode_stored(std::string_view text) {
  const ParsedLine parsed(text);
  JsonReader reader(*WH_TRY(parsed.object()), Source::kStore);
  Row row;
  row.fields(reader);
  WH_TRY(reader.outcome());
  return row;
}

template std::string encode_stored(const StoredSetup&);
template std::string encode_stored(const TableEvent&);
template std::string encode_stored(const GameSummary&);
template Result<StoredSetup> decode_stored(std::string_view);
template Result<TableEvent> decode_stored(std::string_view);
template Result<GameSummary> decode_stored(std::string_view);
template Result<DailyAttempt> decode_stored(std::string_view);
template std::string encode_stored(const DailyAttempt&);

template <>
std::string encode_stored(const Analysis& row) {
  return json::line(row.to_json());
}

template <>
Result<Analysis> decode_stored(std::string_view text) {
  return json::parse_object(text).and_then(Analysis::from_json);
}

}  // namespace wordhall::protocol

#include "protocol/messages/codec.hpp"

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "support/fixtures.hpp"

namespace wordhall::test {
namespace {

// Gives every field of a message a value that it does not have by default.
class FieldFiller {
 public:
  template <class Value>
  void operator()(std::string_view key, Value& value, protocol::FieldRule /*rule*/ = {}) {
    if (depth_ == 0) keys.emplace_back(key);
    ++depth_;
    fill(value);
    --depth_;
  }
  template <class Part>
  void secret(std::optional<Part>& part) {
    part.emplace().fields(*this);
  }
  // The caller has chosen which.
  template <class Variant>
  void one_of(Variant& value) {
    std::visit([this](auto& kind) { kind.fields(*this); }, value);
  }

  Strings keys;  // Of the outermost object.

 private:
  static void fill(bool& value) { value = !value; }
  static void fill(int& value) { value = 3; }
  static void fill(std::int64_t& value) { value = 1LL << 40; }
  static void fill(double& value) { value = -0.125; }
  static void fill(std::string& value) { value = R"(Ż "\)"; }
  static void fill(protocol::Document& value) { value.json = R"({"a":[1]})"; }
  static void fill(protocol::Preset& value) { value = protocol::Preset(classic()); }
  static void fill(protocol::Analysis& value) { value.players = {{.name = "ann"}}; }
  template <class Value>
  void fill(std::optional<Value>& value) {
    fill(value.emplace());
  }
  template <class Value>
  void fill(std::vector<Value>& list) {
    fill(list.emplace_back());
  }
  template <class Value>
  void fill(std::pair<std::string, Value>& entry) {
    fill(entry.first);
    fill(entry.second);
  }
  template <class Value>
  void fill(Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      value = Value{1};
    } else {
      value.fields(*this);
    }
  }

  int depth_ = 0;
};

template <class... Kinds>
std::vector<std::variant<Kinds...>> each_kind_of(const std::variant<Kinds...>& /*any*/) {
  return {std::variant<Kinds...>(std::in_place_type<Kinds>)...};
}

// Returns the keys that it should be written with.
template <class Variant>
Strings fill_in(Variant& message) {
  FieldFiller filler;
  filler.one_of(message);
  return filler.keys;
}

void check_has_keys(const std::string& line, const Strings& keys) {
  const Json object = Json::parse(line);
  CHECK(line.find('\n') == std::string::npos);
  for (const std::string& key : keys) CHECK(object.contains(key));
}

protocol::Notice notice_in(const std::string& line) {
  return std::get<protocol::Notice>(must(protocol::decode_from_host(line)));
}

}  // namespace

TEST_CASE("every request and order is written as JSON, and reads back the same", "[protocol]") {
  for (protocol::Request& request : each_kind_of(protocol::Request())) {
    const Strings keys = fill_in(request);
    const std::string line = protocol::encode_request("x", request);
    CAPTURE(line);
    check_has_keys(line, keys);
    const protocol::ReceivedRequest read = protocol::decode_request(line);
    CHECK(must(read.request).index() == request.index());
    CHECK(protocol::encode_request(read.id, must(read.request)) == line);
  }
  for (protocol::Order& order : each_kind_of(protocol::Order())) {
    const Strings keys = fill_in(order);
    const std::string line = protocol::encode_order(order);
    CAPTURE(line);
    check_has_keys(line, keys);
    CHECK(protocol::encode_order(must(protocol::decode_order(line))) == line);
  }
}

TEST_CASE("every reply is written as JSON, and reads back the same", "[protocol]") {
  for (const protocol::Reply& blank : each_kind_of(protocol::Reply())) {
    protocol::Reply reply = blank;
    const Strings keys = fill_in(reply);
    const std::string line = protocol::encode_reply({}, reply);
    CAPTURE(line);
    check_has_keys(line, keys);
    const auto read = std::get<protocol::Answer>(must(protocol::decode_from_host(line, blank)));
    CHECK(protocol::encode_reply({}, read.reply) == line);
  }
}

TEST_CASE("every notice and event is written as JSON, and reads back the same", "[protocol]") {
  std::vector<protocol::Notice> notices = each_kind_of(protocol::Notice());
  std::erase_if(notices, [](const protocol::Notice& notice) {
    return std::holds_alternative<protocol::TableEvent>(notice);
  });
  for (const protocol::EventBody& body : each_kind_of(protocol::EventBody())) {
    if (!std::holds_alternative<protocol::notice::Unknown>(body))
      notices.emplace_back(protocol::TableEvent{.body = body});
  }
  for (protocol::Notice& notice : notices) {
    const Strings keys = fill_in(notice);
    const std::string line = protocol::encode_notice(notice);
    CAPTURE(line);
    check_has_keys(line, keys);
    CHECK(notice_in(line).index() == notice.index());
    CHECK(protocol::encode_notice(notice_in(line)) == line);
    if (const auto* event = std::get_if<protocol::TableEvent>(&notice)) {
      const std::string row = protocol::encode_stored(*event);
      CHECK(Json::parse(row).contains("private") ==
            protocol::secret_holder(event->body).has_value());
      CHECK(protocol::encode_notice(must(protocol::decode_stored<protocol::TableEvent>(row))) ==
            line);
    }
  }
}

TEST_CASE("odd text crosses the wire whole, and a client is given it safe to print", "[protocol]") {
  const std::string odd = GENERATE(std::string(), std::string("a\0b", 3),
                                   "\"\\/\b\f\n\r\t\x1B[2J\x7F", "\u2028日本語\U0001F600",
                                   std::string(1021, 'x') + "\x01é\"" + std::string(3000, '\n'));
  const std::string line = protocol::encode_request(odd, protocol::request::Chat{.text = odd});
  CHECK(line.find('\n') == std::string::npos);
  CHECK(Json::parse(line) == Json{{"id", odd}, {"type", "chat"}, {"text", odd}});
  for (const std::string& written : {line, Json::parse(line).dump(1, ' ', true)})
    CHECK(std::get<protocol::request::Chat>(must(protocol::decode_request(written).request)).text ==
          odd);
  const std::string notice = protocol::encode_notice(protocol::notice::Chat{.text = odd});
  CHECK(std::get<protocol::notice::Chat>(notice_in(notice)).text == text::printable(odd));
}

TEST_CASE("text that is not Unicode is neither read nor written", "[protocol]") {
  for (const char* bytes : {"\xFF", "\xC0\x80", "\xED\xA0\x80", R"(\ud800)"}) {
    const std::string line = fmt::format(R"({{"type":"chat","text":"{}"}})", bytes);
    CHECK(code_of(protocol::decode_request(line).request) == "bad-json");
    CHECK(Json::accept(protocol::encode_reply({}, fail("bad-file", "{}", bytes))));
  }
}

TEST_CASE("a request's id comes back as it was given", "[protocol]") {
  for (const char* id : {"0", "-9223372036854775808", "18446744073709551615", R"("7")", "null"}) {
    const auto read = protocol::decode_request(fmt::format(R"({{"id":{},"type":"ping"}})", id));
    CHECK(protocol::encode_reply(read.id, protocol::Reply()) ==
          fmt::format(R"({{"id":{},"ok":true}})", id));
  }
}

}  // namespace wordhall::test

#include "engine/base/text.hpp"

#include <map>

#include "engine/base/json.hpp"
#include "engine/base/random.hpp"
#include "support/test.hpp"

namespace wordhall::test {

TEST_CASE("decoding drops a byte-order mark and names the line of a bad byte", "[engine]") {
  CHECK(must(text::decode("\xEF\xBB\xBF"
                          "cat")) == "cat");
  CHECK(must(text::decode("caf\xE9", "ISO-8859-1")) == "café");
  CHECK(message_of(text::decode("cat\ncaf\xE9\n")) == Containing{"line 2 is not UTF-8"});
  CHECK(message_of(text::decode("cat", "klingon")) == Containing{"unknown encoding"});
}

TEST_CASE("LF, CRLF and CR each end one line", "[engine]") {
  Strings lines;
  for (std::string_view rest = "a\nb\r\nc\r\rd"; !rest.empty();)
    lines.emplace_back(text::take_line(rest));
  CHECK(lines == Strings{"a", "b", "c", "", "d"});
}

TEST_CASE("printable text cannot drive a terminal", "[engine]") {
  CHECK(text::printable("a\x1B[2Jb\nc\xC2\x9B\xFF") == "a\uFFFD[2Jb\uFFFDc\uFFFD\uFFFD");
  CHECK(text::printable(text::utf8(std::u32string{0x202E, U'x'})) == "\uFFFDx");
  CHECK(text::printable("Żółć 你好") == "Żółć 你好");
  // Plain ASCII takes a short cut, which the accent closes.
  for (int byte = 0; byte < 256; ++byte) {
    const std::string alone(1, static_cast<char>(byte));
    CHECK("é" + text::printable(alone) == text::printable("é" + alone));
  }
}

TEST_CASE("JSON past the nesting limit is refused", "[engine]") {
  const auto nested = [](int depth) {
    return "{\"a\":" + std::string(depth, '[') + std::string(depth, ']') + '}';
  };
  CHECK(code_of(json::parse_object(nested(json::kMaxDepth - 1))) == "ok");
  CHECK(code_of(json::parse_object(nested(json::kMaxDepth))) == "bad-json");
  CHECK(code_of(json::parse_object(R"({"a":"\"[[[[[[[[[[[[[[[[[[[["})")) == "ok");
  CHECK(message_of(json::parse_object(nested(100'000))) == Containing{"deeper than the limit"});
}

TEST_CASE("a JSON number that is out of range is refused rather than wrapped", "[engine]") {
  const Json object = must(json::parse_object(R"({"n":4294967297,"m":18446744073709551615})"));
  CHECK(code_of(json::integer(object, "n", 0, 5)) == "bad-field");
  CHECK(code_of(json::integer(object, "m", -5, 5)) == "bad-field");
}

TEST_CASE("shuffles are repeatable and even", "[engine]") {
  Random random(Secret::from_seed(7));
  std::map<std::string, int> orders;
  for (int i = 0; i < 6000; ++i) {
    std::string cards = "abc";
    random.shuffle(cards);
    ++orders[cards];
  }
  CHECK(orders.size() == 6);
  for (const auto& [order, count] : orders) CHECK(std::abs(count - 1000) < 120);
  CHECK(Random(Secret::from_seed(7)).below(1 << 30) == Random(Secret::from_seed(7)).below(1 << 30));
  CHECK(Random(Secret::from_seed(7)).below(1 << 30) != Random(Secret::from_seed(8)).below(1 << 30));
}

}  // namespace wordhall::test

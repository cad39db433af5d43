#include "protocol/messages/json_writer.hpp"

#include <iterator>

#include "engine/base/json.hpp"

namespace wordhall::protocol {

void JsonWriter::separate() {
  if (text_.back() != '{' && text_.back() != '[') text_ += ',';
}

void JsonWriter::begin_field(std::string_view key) {
  separate();
  text_ += '"';
  text_ += key;
  text_ += "\":";
}

void JsonWriter::write(std::int64_t value) {
  const fmt::format_int digits(value);
  text_.append(digits.data(), digits.size());
}

void JsonWriter::write(std::uint64_t value) { text_ += fmt::format_int(value).c_str(); }

void JsonWriter::write(double value) { fmt::format_to(std::back_inserter(text_), "{}", value); }

void JsonWriter::write(std::string_view value) {
  static thread_local boost::json::serializer quoter;
  std::array<char, 1024> chunk;  // NOLINT(*-member-init): read() fills what is used.
  for (quoter.reset(boost::json::string_view(value)); !quoter.done();)
    text_ += quoter.read(chunk.data(), chunk.size());
}

void JsonWriter::write(const Analysis& analysis) { text_ += json::line(analysis.to_json()); }

}  // namespace wordhall::protocol

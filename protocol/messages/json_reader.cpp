#include "protocol/messages/json_reader.hpp"

#include <algorithm>

#include <boost/json/parser.hpp>
#include <boost/json/serialize.hpp>
#include <fmt/ranges.h>

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall::protocol {

// NOLINTNEXTLINE(*-member-init): the buffer is only room to allocate in.
ParsedLine::ParsedLine(std::string_view line) {
  static thread_local boost::json::parser parser({}, {.max_depth = json::kMaxDepth});
  if (line.starts_with(text::kByteOrderMark)) line.remove_prefix(text::kByteOrderMark.size());
  boost::json::error_code error;
  parser.reset(&memory_);
  const std::size_t taken = parser.write(line, error);
  if (!error) value_ = parser.release();
  parser.reset();  // It must not keep what it built in our memory.
  if (error == boost::json::error::too_deep) {
    failure_ =
        fail("bad-json", "JSON is nested deeper than the limit of {} levels", json::kMaxDepth)
            .value();
  } else if (error) {
    failure_ =
        fail("bad-json", "not valid JSON at byte {}: {}", taken + 1, error.message()).value();
  }
}

Result<const boost::json::object*> ParsedLine::object() const {
  if (failure_) return tl::unexpected(*failure_);
  if (!value_.is_object()) return fail("bad-json", "expected a JSON object, in {{ and }}");
  return &value_.get_object();
}

const boost::json::value JsonReader::kNull;

const boost::json::value* JsonReader::find(std::string_view key) const {
  const boost::json::value* value = object_->if_contains(key);
  return value == nullptr || value->is_null() ? nullptr : value;
}

std::string_view JsonReader::name_under(std::string_view key) const {
  const boost::json::value* value = find(key);
  return value != nullptr && value->is_string() ? std::string_view(value->get_string()) : "";
}

Result<> JsonReader::outcome() const {
  if (fault_) return tl::unexpected(*fault_);
  return {};
}

bool JsonReader::refuse(Error fault) {
  if (!fault_) fault_ = std::move(fault);
  return false;
}

bool JsonReader::must_be(Field field, std::string_view what) {
  return refuse(fail("bad-field", "\"{}\" must be {}", field.key, what).value());
}

bool JsonReader::read(const boost::json::value& given, bool& value, Field field) {
  if (!given.is_bool()) return must_be(field, "true or false");
  value = given.get_bool();
  return true;
}

bool JsonReader::read(const boost::json::value& given, std::int64_t& value, Field field) {
  const FieldRule& rule = field.rule;
  if (!given.is_int64() || given.get_int64() < rule.low || given.get_int64() > rule.high)
    return must_be(field, fmt::format("a whole number from {} to {}", rule.low, rule.high));
  value = given.get_int64();
  return true;
}

bool JsonReader::read(const boost::json::value& given, int& value, Field field) {
  std::int64_t wide = value;
  const bool was_read = read(given, wide, field);
  value = static_cast<int>(wide);
  return was_read;
}

bool JsonReader::read(const boost::json::value& given, double& value, Field field) {
  if (!given.is_number()) return must_be(field, "a number");
  value = given.to_number<double>();
  return true;
}

bool JsonReader::read(const boost::json::value& given, Seat& seat, Field field) {
  constexpr FieldRule kAnySeat{.low = 0, .high = kMaxPlayers - 1};
  int number = 0;
  const bool was_read = read(given, number, {.key = field.key, .rule = kAnySeat});
  seat = static_cast<Seat>(number);
  return was_read;
}

std::string JsonReader::text_of(std::string_view given) const {
  return source_ == Source::kHost ? text::printable(given) : std::string(given);
}

bool JsonReader::read(const boost::json::value& given, std::string& value, Field field) {
  if (!given.is_string()) return must_be(field, "a string");
  value = field.rule.has_lines ? std::string(given.get_string()) : text_of(given.get_string());
  return true;
}

bool JsonReader::read(const boost::json::value& given, Document& document, Field field) {
  if (given.is_null()) return must_be(field, "an object");
  document.json = boost::json::serialize(given);
  return true;
}

bool JsonReader::read(const boost::json::value& given, Preset& preset, Field field) {
  Document document;
  if (!read(given, document, field)) return false;
  Result<Preset> parsed = located(field.key, Preset::read(document));
  if (!parsed) return refuse(std::move(parsed.error()));
  preset = std::move(*parsed);
  return true;
}

bool JsonReader::read(const boost::json::value& given, Analysis& analysis, Field field) {
  Result<Analysis> parsed = located(
      field.key, json::parse_object(boost::json::serialize(given)).and_then(Analysis::from_json));
  if (!parsed) return refuse(std::move(parsed.error()));
  analysis = std::move(*parsed);
  return true;
}

std::optional<std::size_t> JsonReader::read_choice(const boost::json::value& given,
                                                   std::span<const std::string_view> names,
                                                   Field field) {
  if (given.is_string()) {
    const auto found = std::ranges::find(names, text::lower(given.get_string()));
    if (found != names.end()) return found - names.begin();
    if (field.rule.is_open && source_ == Source::kHost) return std::nullopt;
  }
  must_be(field, fmt::format("one of {}", fmt::join(names, ", ")));
  return std::nullopt;
}

}  // namespace wordhall::protocol

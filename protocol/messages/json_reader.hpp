#pragma once

#include <array>

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/value.hpp>

#include "protocol/messages/notices.hpp"

namespace wordhall::protocol {

// A line parsed in memory of its own, which most lines fit without allocating.
class ParsedLine {
 public:
  explicit ParsedLine(std::string_view line);

  [[nodiscard]] Result<const boost::json::object*> object() const;

 private:
  std::array<unsigned char, 4096> buffer_;
  boost::json::monotonic_resource memory_{buffer_.data(), buffer_.size()};
  boost::json::value value_ = boost::json::value(boost::json::storage_ptr(&memory_));
  std::optional<Error> failure_;
};

// The codec's reading half: it is handed to a message's `fields`, and keeps the first fault.
class JsonReader {
 public:
  enum class Source : std::uint8_t { kClient, kHost, kStore };

  JsonReader(const boost::json::object& object, Source source)
      : object_(&object), source_(source) {}

  // Null if it is missing or null.
  [[nodiscard]] const boost::json::value* find(std::string_view key) const;
  // Empty unless it is a string.
  [[nodiscard]] std::string_view name_under(std::string_view key) const;
  [[nodiscard]] Result<> outcome() const;

  template <class Value>
  void operator()(std::string_view key, Value& value, const FieldRule& rule = {}) {
    const boost::json::value* given = find(key);
    if (given != nullptr || !rule.has_default)
      read(given != nullptr ? *given : kNull, value, {.key = key, .rule = rule});
  }

  template <class Value>
  void operator()(std::string_view key, std::optional<Value>& value, const FieldRule& rule = {}) {
    const boost::json::value* given = find(key);
    if (given != nullptr && !read(*given, value.emplace(), {.key = key, .rule = rule}))
      value.reset();
  }

  template <class Part>
  void secret(std::optional<Part>& part) {
    if (source_ == Source::kStore) {
      (*this)("private", part);
      return;
    }
    FieldFinder finder{.reader = *this};
    part.emplace().fields(finder);
    if (finder.found_any) part->fields(*this);
    if (!finder.found_any) part.reset();
  }

  // By its "event". The first alternative stands for any that is unknown.
  template <class... Kinds>
  void one_of(std::variant<Kinds...>& message) {
    read_named(name_under("event"), message);
  }

  // False if no alternative has that name.
  template <class... Kinds>
  bool read_named(std::string_view name, std::variant<Kinds...>& message) {
    return ((is_named<Kinds>(name) && (message.template emplace<Kinds>().fields(*this), true)) ||
            ...);
  }

 private:
  struct Field {
    std::string_view key;
    const FieldRule& rule;
  };

  struct FieldFinder {
    const JsonReader& reader;
    bool found_any = false;

    void operator()(std::string_view key, const auto& /*value*/, const FieldRule& /*rule*/ = {}) {
      found_any = found_any || reader.find(key) != nullptr;
    }
  };

  static const boost::json::value kNull;

  template <class Kind>
  static bool is_named(std::string_view name) {
    if constexpr (requires { Kind::kEvent; }) return name == Kind::kEvent;
    if constexpr (requires { Kind::kType; }) return name == Kind::kType;
    return false;
  }

  // Each of these is false if it read nothing.
  bool refuse(Error fault);
  bool must_be(Field field, std::string_view what);
  bool read(const boost::json::value& given, bool& value, Field field);
  bool read(const boost::json::value& given, int& value, Field field);
  bool read(const boost::json::value& given, std::int64_t& value, Field field);
  bool read(const boost::json::value& given, double& value, Field field);
  bool read(const boost::json::value& given, Seat& seat, Field field);
  bool read(const boost::json::value& given, std::string& value, Field field);
  bool read(const boost::json::value& given, Document& document, Field field);
  bool read(const boost::json::value& given, Preset& preset, Field field);
  bool read(const boost::json::value& given, Analysis& analysis, Field field);
  std::optional<std::size_t> read_choice(const boost::json::value& given,
                                         std::span<const std::string_view> names, Field field);
  [[nodiscard]] std::string text_of(std::string_view given) const;

  template <class Value>
  bool read(const boost::json::value& given, std::vector<Value>& values, Field field) {
    const boost::json::array* items = given.if_array();
    if (items == nullptr) return must_be(field, "a list");
    values.resize(items->size());
    for (std::size_t i = 0; i < values.size(); ++i) read((*items)[i], values[i], field);
    return true;
  }

  template <class Value>
  bool read(const boost::json::value& given, ByName<Value>& values, Field field) {
    const boost::json::object* entries = given.if_object();
    if (entries == nullptr) return must_be(field, "an object");
    values.reserve(entries->size());
    for (const auto& entry : *entries)
      read(entry.value(), values.emplace_back(text_of(entry.key()), Value()).second, field);
    return true;
  }

  template <class Value>
  bool read(const boost::json::value& given, Value& value, Field field) {
    if constexpr (std::is_enum_v<Value>) {
      const std::optional<std::size_t> chosen = read_choice(given, names_of(value).names, field);
      if (chosen) value = static_cast<Value>(*chosen);
      return chosen.has_value();
    } else {
      if (!given.is_object()) return must_be(field, "an object");
      const boost::json::object* outer = std::exchange(object_, &given.get_object());
      value.fields(*this);
      object_ = outer;
      return true;
    }
  }

  const boost::json::object* object_;
  Source source_;
  std::optional<Error> fault_;
};

}  // namespace wordhall::protocol

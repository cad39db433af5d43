#pragma once

#include <array>

#include <boost/json/serializer.hpp>
#include <fmt/compile.h>

#include "protocol/messages/notices.hpp"

namespace wordhall::protocol {

// The codec's writing half: it is handed to a message's `fields`, and builds no tree on the way.
class JsonWriter {
 public:
  enum class Secrets : bool { kInLine, kApart };

  explicit JsonWriter(Secrets secrets = Secrets::kInLine) : secrets_(secrets) {
    text_.reserve(256);
  }

  template <class Value>
  void operator()(std::string_view key, const Value& value, const FieldRule& /*rule*/ = {}) {
    begin_field(key);
    write(value);
  }

  template <class Value>
  void operator()(std::string_view key, const std::optional<Value>& value,
                  const FieldRule& /*rule*/ = {}) {
    if (value) (*this)(key, *value);
  }

  template <class Part>
  void secret(const std::optional<Part>& part) {
    if (part && secrets_ == Secrets::kApart) (*this)("private", *part);
    if (part && secrets_ == Secrets::kInLine) add_fields(*part);
  }

  template <class... Kinds>
  void one_of(const std::variant<Kinds...>& message) {
    std::visit([this](const auto& kind) { this->add_fields(kind); }, message);
  }

  template <class Message>
  void add_fields(const Message& message) {
    if constexpr (requires { Message::kEvent; }) (*this)("event", Message::kEvent);
    if constexpr (requires { Message::kType; }) (*this)("type", Message::kType);
    // One `fields` serves for reading too, so it cannot be const. Nothing here changes a field.
    const_cast<Message&>(message).fields(*this);
  }

  // What `add` puts between the braces. The writer is then spent.
  template <class Add>
  std::string object(Add add) {
    text_ += '{';
    add();
    text_ += '}';
    return std::move(text_);
  }

 private:
  void separate();
  // Our own keys need no escaping.
  void begin_field(std::string_view key);

  void write(std::nullptr_t) { text_ += "null"; }
  void write(bool value) { text_ += value ? "true" : "false"; }
  void write(int value) { write(std::int64_t{value}); }
  void write(Seat seat) { write(index(seat)); }
  void write(std::int64_t value);
  void write(std::uint64_t value);
  void write(double value);
  void write(std::string_view value);
  void write(const std::string& value) { write(std::string_view(value)); }
  void write(const Document& document) { text_ += document.json; }
  void write(const Preset& preset) { write(preset.document()); }
  void write(const Analysis& analysis);

  template <class Value>
  void write(const std::vector<Value>& values) {
    text_ += '[';
    for (const Value& value : values) {
      separate();
      write(value);
    }
    text_ += ']';
  }

  template <class Value>
  void write(const ByName<Value>& values) {
    text_ += '{';
    for (const auto& [name, value] : values) {
      separate();
      write(name);
      text_ += ':';
      write(value);
    }
    text_ += '}';
  }

  template <class Value>
  void write(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      write(names_of(value).name(value));
    } else {
      text_ += '{';
      add_fields(value);
      text_ += '}';
    }
  }

  Secrets secrets_;
  std::string text_;
};

}  // namespace wordhall::protocol

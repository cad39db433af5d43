// Prints the protocol's messages as TypeScript types, for web/src/protocol/messages.ts.

#include <iostream>
#include <map>
#include <typeindex>

#include <boost/core/demangle.hpp>

#include "protocol/messages/requests.hpp"

namespace wordhall::protocol {
namespace {

// A field that has a default may be left out of a request, but a host always writes it.
enum class Sender : bool { kClient, kHost };

class TypeScript {
 public:
  template <class Value>
  std::string type_of(Sender sender) {
    return type(static_cast<const Value*>(nullptr), sender);
  }

  [[nodiscard]] std::string declarations() const {
    std::string all;
    for (const auto& [name, declaration] : declarations_) all += declaration + '\n';
    return all;
  }

  // A struct's fields, which its `fields` hands to this.
  class Members {
   public:
    Members(TypeScript& script, Sender sender) : script_(script), sender_(sender) {}

    template <class Value>
    void operator()(std::string_view key, const Value& /*any*/, const FieldRule& rule = {}) {
      add<Value>(key, is_secret_ || (rule.has_default && sender_ == Sender::kClient));
    }
    template <class Value>
    void operator()(std::string_view key, const std::optional<Value>& /*any*/,
                    const FieldRule& /*rule*/ = {}) {
      add<Value>(key, true);
    }
    template <class Part>
    void secret(const std::optional<Part>& /*any*/) {
      is_secret_ = true;
      Part().fields(*this);
      is_secret_ = false;
    }
    template <class... Kinds>
    void one_of(const std::variant<Kinds...>& /*any*/) {
      ((alternatives += "\n  | " + script_.type_of<Kinds>(sender_)), ...);
    }

    std::string lines;
    std::string alternatives;

   private:
    template <class Value>
    void add(std::string_view key, bool is_optional) {
      lines += fmt::format("  {}{}: {};\n", key, is_optional ? "?" : "",
                           script_.type_of<Value>(sender_));
    }

    TypeScript& script_;
    Sender sender_;
    bool is_secret_ = false;
  };

 private:
  static std::string type(const bool* /*any*/, Sender /*any*/) { return "boolean"; }
  static std::string type(const std::string* /*any*/, Sender /*any*/) { return "string"; }
  static std::string type(const Document* /*any*/, Sender /*any*/) { return "unknown"; }
  static std::string type(const Preset* /*any*/, Sender /*any*/) { return "Rules"; }
  static std::string type(const Analysis* /*any*/, Sender /*any*/) { return "Analysis"; }

  template <class Value>
  std::string type(const std::vector<Value>* /*any*/, Sender sender) {
    return type_of<Value>(sender) + "[]";
  }

  template <class Value>
  std::string type(const ByName<Value>* /*any*/, Sender sender) {
    return "Record<string, " + type_of<Value>(sender) + '>';
  }

  template <class Value>
  std::string type(const Value* /*any*/, Sender sender) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, Seat>) {
      return "number";
    } else {
      std::string name = name_of<Value>();
      const auto [owner, is_new] = owners_.try_emplace(name, typeid(Value));
      if (owner->second != typeid(Value)) throw std::logic_error("two types are named " + name);
      if (is_new) declarations_[name] = declare<Value>(name, sender);
      return name;
    }
  }

  // request::Move is MoveRequest. The parts of a reply, such as reply::HintedMove, have no suffix.
  template <class Value>
  static std::string name_of() {
    const std::string full = boost::core::demangle(typeid(Value).name());
    std::string name = full.substr(full.rfind(':') + 1);
    if (requires { Value::kType; }) return name + "Request";
    if (requires { Value::kEvent; }) return name + "Notice";
    return std::is_constructible_v<Reply, std::in_place_type_t<Value>> ? name + "Reply" : name;
  }

  template <class Value>
  std::string declare(const std::string& name, Sender sender) {
    if constexpr (std::is_enum_v<Value>) {
      return fmt::format("export type {} = \"{}\";\n", name,
                         fmt::join(names_of(Value()).names, "\" | \""));
    } else {
      // The parts of a request are written by hosts too.
      Members members(*this, requires { Value::kType; } ? sender : Sender::kHost);
      if constexpr (requires { Value::kEvent; })
        members.lines = fmt::format("  event: \"{}\";\n", Value::kEvent);
      Value().fields(members);
      if (members.lines.empty()) return fmt::format("export type {} = object;\n", name);
      if (members.alternatives.empty())
        return fmt::format("export interface {} {{\n{}}}\n", name, members.lines);
      return fmt::format("export type {} = {{\n{}}} & ({}\n);\n", name, members.lines,
                         members.alternatives);
    }
  }

  std::map<std::string, std::string> declarations_;
  std::map<std::string, std::type_index> owners_;
};

template <class... Requests, class... Notices>
std::string module_of(const std::variant<Requests...>* /*any*/,
                      const std::variant<Notices...>* /*any*/) {
  TypeScript script;
  const auto entry = [](std::string_view type, const std::string& name) {
    return fmt::format("  \"{}\": {};\n", type, name);
  };
  const std::vector requests = {
      entry(Requests::kType, script.type_of<Requests>(Sender::kClient))...};
  const std::vector replies = {
      entry(Requests::kType, script.type_of<typename Requests::Reply>(Sender::kHost))...};
  const std::vector notices = {script.type_of<Notices>(Sender::kHost)...};
  return fmt::format(
      "// Generated from protocol/messages/ by `scripts/lint --fix`. Do not edit it.\n\n"
      "import type {{ Analysis, Rules }} from \"./documents\";\n\n"
      "export interface Requests {{\n{}}}\n\nexport interface Replies {{\n{}}}\n\n"
      "export type Notice =\n  | {};\n\n{}",
      fmt::join(requests, ""), fmt::join(replies, ""), fmt::join(notices, "\n  | "),
      script.declarations());
}

}  // namespace
}  // namespace wordhall::protocol

int main() try {
  using namespace wordhall::protocol;
  std::cout << module_of(static_cast<const Request*>(nullptr), static_cast<const Notice*>(nullptr));
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}

#include "cli/hosting/typed_order.hpp"

#include "engine/base/text.hpp"

namespace wordhall::cli {

Result<protocol::Order> read_order(std::string_view line, std::string_view help) {
  namespace order = protocol::order;
  const std::string verb = text::lower(text::take_token(line));
  const std::string rest(line);
  if (verb == "say") return order::Say{.text = rest};
  if (verb == "remove" || verb == "kick" || verb == "ban" || verb == "unban" || verb == "release") {
    if (rest.empty()) return fail("usage", "give the user's name, as in {} ann", verb);
    if (verb == "ban") return order::Ban{.name = rest};
    if (verb == "unban") return order::Unban{.name = rest};
    if (verb == "release") return order::Release{.name = rest};
    return order::Remove{.name = rest};
  }
  if (verb != "start" && verb != "end" && verb != "abort" && verb != "bot")
    return fail("usage", "there is no command {}; {}", text::quote(verb), help);
  const auto table = text::to_int(text::take_token(line));
  if (!table) return fail("usage", "give the table's number, as in {} 1", verb);
  if (verb == "bot")
    return order::AddBot{.table = *table, .level = line.empty() ? "strong" : text::lower(line)};
  if (!line.empty()) return fail("usage", "{} takes one table at a time", verb);
  if (verb == "start") return order::Start{.table = *table};
  if (verb == "end") return order::End{.table = *table};
  return order::Abort{.table = *table};
}

}  // namespace wordhall::cli

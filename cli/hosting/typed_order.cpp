#include "cli/hosting/typed_order.hpp"

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall::cli {

Result<Json> read_order(std::string_view line, std::string_view help) {
  std::string verb = text::lower(text::take_token(line));
  if (verb == "say") return Json{{"type", verb}, {"text", line}};
  if (verb == "kick") verb = "remove";
  if (verb == "remove" || verb == "ban" || verb == "unban" || verb == "release") {
    if (line.empty()) return fail("usage", "give the user's name, as in {} ann", verb);
    return Json{{"type", verb}, {"name", line}};
  }
  if (verb != "start" && verb != "end" && verb != "abort" && verb != "bot")
    return fail("usage", "there is no command {}; {}", text::quote(verb), help);
  const auto table = text::to_int(text::take_token(line));
  if (!table) return fail("usage", "give the table's number, as in {} 1", verb);
  if (verb != "bot" && !line.empty()) return fail("usage", "{} takes one table at a time", verb);
  return Json{{"type", verb == "bot" ? "add-bot" : verb},
              {"table", *table},
              {"level", line.empty() ? "strong" : text::lower(line)}};
}

}  // namespace wordhall::cli

#include "cli/solo/boggle_setup.hpp"

#include "cli/common/output.hpp"

namespace wordhall::cli {

Result<Rules> boggle_preset(SetupFlags flags) {
  const auto rules = WH_TRY(Setup(std::move(flags)).rules());
  if (rules->game == GameKind::kBoggle) return *rules;
  return fail("usage", "this command is for Boggle rules, such as big-boggle, unlike {}",
              rules->name);
}

void remark_on_other_reading(std::string_view text, const Alphabet& alphabet) {
  if (const std::optional<boggle::Grid> other = boggle::other_reading(text, alphabet)) {
    remark(fmt::format("each letter is read as a cell; for faces of several letters, write '{}'",
                       to_string(*other, alphabet)));
  }
}

}  // namespace wordhall::cli

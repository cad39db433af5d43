#include "engine/formats/leave_list.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/cells.hpp"
#include "engine/formats/list_fields.hpp"

namespace wordhall {
namespace {

constexpr double kLargestLeaveValue = 10'000;

std::uint64_t leave_key_with(std::uint64_t key, Letter tile) {
  return (key << 8) | (index(tile) + 1);
}

// Some countries' spreadsheets write a decimal comma.
std::optional<double> leave_value_in(std::string_view cell) {
  std::string number(cell.starts_with('+') ? cell.substr(1) : cell);
  std::ranges::replace(number, ',', '.');
  return text::to_number(number);
}

// Unlike a title, or a heading such as "leave".
bool looks_like_leave(std::string_view cell) {
  const std::string name = text::lower(cell);
  if (name.starts_with("leave") || name == "rack" || name == "tiles") return false;
  return text::tokens(cell).size() == 1 &&
         (cell.size() <= 3 || cell.find('?') != std::string_view::npos ||
          (cell.size() < kLargestRack && list::casing_of(cell) == list::Casing::kUpper));
}

}  // namespace

Result<ListedLeaves> ListedLeaves::read(std::string_view text, const TileSet& tiles) {
  ListedLeaves leaves;
  list::Lines lines(text);
  while (const auto line = lines.next()) {
    const auto refuse = [&](std::string_view why) {
      return fail("bad-leaves", "line {}, {}: {}", line->number, text::quote(line->text), why);
    };
    std::vector<std::string_view> cells = cells_of(line->text, separator_in(line->text));
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    const auto value = cells.size() == 2 ? leave_value_in(cells[1]) : std::nullopt;
    const bool may_be_heading =
        leaves.values_.empty() && !cells.empty() && !looks_like_leave(cells[0]) &&
        (cells.size() < 2 || !leave_value_in(cells[1]) || text::tokens(line->text).size() > 2);
    if (!value && may_be_heading) continue;
    if (!value || std::abs(*value) > kLargestLeaveValue)
      return refuse("write a leave and its value in points, as in ?AB,12.5");
    const auto leave = tiles.alphabet().read_rack(cells[0], Spelling::kExact);
    if (!leave) return refuse(leave.error().message + "; see --tiles");
    if (leave->size() > kLargestRack) return refuse("no rack holds so many tiles");
    std::uint64_t key = 0;
    for (const Letter tile : *leave) key = leave_key_with(key, tile);
    const auto [entry, is_new] = leaves.values_.emplace(key, Equity::rounded(*value));
    if (!is_new && entry->second != Equity::rounded(*value))
      return refuse("an earlier line gives those tiles another value; keep one of them");
  }
  if (!leaves.values_.empty()) return leaves;
  return fail("bad-leaves",
              "this is neither a KLV2 file nor lines of a leave and its value, such as ?AB,12.5");
}

void ListedLeaves::evaluate(std::span<const SubsetStep> steps, std::span<Equity> values) const {
  std::array<std::uint64_t, kMaxSubsets> keys{};
  values[0] = {};
  for (std::size_t i = 1; i < steps.size(); ++i) {
    keys[i] = leave_key_with(keys[steps[i].parent], steps[i].added);
    const auto found = values_.find(keys[i]);
    values[i] = found != values_.end() ? found->second : Equity();
  }
}

}  // namespace wordhall

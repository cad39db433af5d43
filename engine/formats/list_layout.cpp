#include "engine/formats/list_layout.hpp"

#include <algorithm>
#include <map>
#include <span>

#include "engine/base/text.hpp"
#include "engine/formats/cells.hpp"
#include "engine/formats/list_columns.hpp"

namespace wordhall::list {
namespace {

using Shape = Layout::Shape;
constexpr std::size_t kOpeningLines = 100;

Row fields_of(std::string_view line, const Layout& layout) {
  if (layout.shape == Shape::kColumns) return cells_of(line, layout.separator);
  Row fields;
  for (Split split{.rest = line}; !split.rest.empty();) {
    split = split_first(split.rest);
    fields.push_back(split.first);
  }
  return fields;
}

// The opening lines, and about a thousand from all through the rest.
std::vector<Line> sample_of(std::string_view text) {
  const std::size_t stride = text.size() / 1000;
  std::vector<Line> sample;
  Lines lines(text);
  for (std::size_t last = text.size(); const auto line = lines.next();) {
    if (sample.size() >= kOpeningLines && last - lines.bytes_left() < stride) continue;
    last = lines.bytes_left();
    sample.push_back(*line);
  }
  return sample;
}

bool is_count(const Line& line) { return text::to_int(text::trim(line.text)).has_value(); }

// The lines down to a section called [Words], or a count and the indented lines under it.
std::size_t preamble_length(std::span<const Line> sample) {
  const auto opening = sample.first(std::min(sample.size(), kOpeningLines));
  const auto section = std::ranges::find_if(
      opening, [](const Line& line) { return text::lower(text::trim(line.text)) == "[words]"; });
  if (section != opening.end()) return section - opening.begin() + 1;
  if (opening.empty() || !is_count(opening.front())) return 0;
  const auto body = std::find_if(opening.begin() + 1, opening.end(),
                                 [](const Line& line) { return !line.text.starts_with('\t'); });
  return body == opening.end() ? 1 : body - opening.begin();
}

// Hunspell writes a count, and then stems with the flags of their endings: walk/DS.
const Line* stem_with_flags(std::span<const Line> body, bool is_counted) {
  const auto has_flags = [&](const Line& line) {
    const Split split = split_first(line.text);
    const bool is_pair_of_words = !is_counted && casing_of(split.rest) == Casing::kLower;
    return split.separator == '/' && is_wordlike(split.first) && !is_pair_of_words &&
           line.text.find(" /") == std::string_view::npos;
  };
  const auto flagged = static_cast<std::size_t>(std::ranges::count_if(body, has_flags));
  const bool are_stems = is_counted ? flagged > 0 : flagged > 1 && 4 * flagged > body.size();
  return are_stems ? &*std::ranges::find_if(body, has_flags) : nullptr;
}

// Nearly every line has it between two fields, and equally often.
bool parts_evenly(std::span<const Line> body, char separator) {
  std::map<std::size_t, std::size_t> lines_by_cells;
  for (const Line& line : body) {
    if (text::trim(line.text).find(separator) == std::string_view::npos) continue;
    if (10 * ++lines_by_cells[cells_of(line.text, separator).size()] >= 9 * body.size())
      return true;
  }
  return false;
}

Layout shape_of(std::span<const Line> body, bool has_columns) {
  if (body.size() > 2) body = body.subspan(1);  // It may be a title.
  std::map<char, std::size_t> votes;
  std::size_t parted = 0;
  for (const Line& line : body) {
    if (const char separator = split_first(line.text).separator; separator != 0) {
      ++votes[separator];
      ++parted;
    }
  }
  if (parted == 0 || (!has_columns && 2 * parted <= body.size())) return {};
  const auto [usual, count] =
      *std::ranges::max_element(votes, {}, [](auto& v) { return v.second; });
  if (usual != ' ' && 5 * count >= 4 * parted)
    return {.shape = Shape::kColumns, .separator = usual};
  // The first column may hold phrases.
  for (const char separator : {'\t', ';', ','}) {
    if (parts_evenly(body, separator)) return {.shape = Shape::kColumns, .separator = separator};
  }
  return {.shape = Shape::kSpaced};
}

// As in "actor, actors", though most lines have one.
bool often_has_second_word(std::span<const Line> body) {
  const auto pairs = std::ranges::count_if(body, [](const Line& line) {
    const Split split = split_first(line.text);
    return (split.separator == ',' || split.separator == ';') && is_wordlike(split.rest) &&
           casing_of(split.rest) == casing_of(split.first);
  });
  return pairs > 2 && 10 * pairs > std::ssize(body);
}

class LayoutFinder {
 public:
  LayoutFinder(std::string_view text, std::string_view column)
      : sample_(sample_of(text)), body_(sample_), wanted_(text::lower(text::trim(column))) {}

  Result<Layout> find() && {
    const bool is_counted = !body_.empty() && is_count(body_.front());
    const std::size_t preamble = preamble_length(body_);
    const Line* stem = stem_with_flags(body_.subspan(preamble), is_counted);
    if (stem != nullptr && wanted_.empty()) {
      return fail(
          "bad-list",
          "line {}, {}, is a Hunspell stem, so the inflected words would be missing; expand "
          "the file with `unmunch FILE.dic FILE.aff >words.txt` (package hunspell-tools), "
          "or take only the stems with build-dict --column 1",
          stem->number, text::quote(stem->text));
    }
    layout_ = stem != nullptr
                  ? Layout{.shape = Shape::kColumns, .separator = '/'}
                  : shape_of(body_.subspan(preamble), !wanted_.empty() && wanted_ != "1");
    skip_headings(preamble);
    if (body_.empty()) return layout_;
    for (const Line& line : body_) rows_.push_back(fields_of(line.text, layout_));
    WH_TRY(choose_column(take_header()));
    return layout_;
  }

 private:
  void skip_headings(std::size_t count) {
    if (count > 0) layout_.last_heading = body_[count - 1].number;
    body_ = body_.subspan(count);
  }

  // Titles may stand above it. They do not fill the table's width.
  Row take_header() {
    constexpr std::size_t kMostTitles = 10;
    if (layout_.shape == Shape::kWords) return {};
    const bool in_columns = layout_.shape == Shape::kColumns;
    const std::size_t width = rows_[(rows_.size() + 1) * 2 / 3 - 1].size();
    for (std::size_t top = 0; top < std::min(rows_.size() - 1, kMostTitles); ++top) {
      Row row = rows_[top];
      const auto filled = row.size() - std::ranges::count(row, std::string_view());
      if (filled < 2 || (in_columns && row.size() < width)) continue;
      const std::vector<Row> below(rows_.begin() + static_cast<long>(top) + 1, rows_.end());
      const bool is_named = in_columns && std::ranges::any_of(row, names_word_column);
      if (is_named || std::ranges::any_of(row, [&](auto cell) { return is_wanted(cell); }) ||
          ((in_columns || row.size() == width) && is_header_of(row, below))) {
        skip_headings(top + 1);
        rows_ = below;
        const bool has_second = in_columns && !is_named && rows_.size() > 1 &&
                                std::ranges::any_of(rows_[0], names_word_column) &&
                                is_header_of(rows_[0], {rows_.begin() + 1, rows_.end()});
        if (!has_second) return row;
        row = rows_[0];
        skip_headings(1);
        rows_.erase(rows_.begin());
        return row;
      }
      if (row.size() == width) break;
    }
    return {};
  }

  [[nodiscard]] bool is_wanted(std::string_view heading) const {
    return !wanted_.empty() && wanted_ != "all" && !text::to_int(wanted_) &&
           text::lower(heading) == wanted_;
  }

  Result<> choose_column(const Row& header) {
    const std::size_t fullest = std::ranges::max_element(rows_, {}, &Row::size) - rows_.begin();
    const std::size_t shown = rows_[0].size() > 1 ? 0 : fullest;
    const std::string example =
        fmt::format("line {} is {}", body_[shown].number, text::quote(body_[shown].text));
    const auto named = std::ranges::find_if(header, [&](std::string_view heading) {
      return wanted_.empty() ? names_word_column(heading) : is_wanted(heading);
    });
    std::optional<std::size_t> column;
    if (named != header.end()) {
      column = named - header.begin();
    } else if (wanted_ == "all") {
      layout_.every_column = true;
      column = 0;
    } else if (!wanted_.empty()) {
      const int number = text::to_int(wanted_).value_or(0);
      if (number < 1 || number > std::ssize(rows_[fullest])) {
        return fail("bad-list",
                    "it has no column {}: {}; give --column a number from 1, a heading or all",
                    text::quote(wanted_), example);
      }
      column = number - 1;
    } else if (layout_.shape != Shape::kWords) {
      column = plain_word_column(rows_, layout_.shape == Shape::kSpaced);
    } else if (!often_has_second_word(body_)) {
      column = 0;
    }
    if (!column) {
      return fail(
          "bad-list",
          "it is not plain which column holds the words: {}; choose with build-dict --column "
          "N, counting from 1, or --column all if every field is a word",
          example);
    }
    layout_.column = *column;
    return {};
  }

  std::vector<Line> sample_;
  std::span<const Line> body_;  // The sample without its headings.
  std::vector<Row> rows_;       // The fields of each of those.
  std::string wanted_;
  Layout layout_;
};

}  // namespace

std::string_view Layout::pick(std::string_view line, std::vector<std::string_view>& words) const {
  words.clear();
  if (shape == Shape::kWords && !every_column) {
    const Split split = split_first(line);
    const std::string_view whole = text::trim(line);
    // Such as "ice cream", "km/h" and the Swedish "tv:n".
    const bool belongs = split.separator == ' '
                             ? headword(whole) == whole
                             : (split.separator == '/' || split.separator == ':') &&
                                   split.first.size() + 1 + split.rest.size() == whole.size();
    words.push_back(belongs ? whole : split.first);
    return belongs ? "" : split.rest;
  }
  const Row fields = fields_of(line, *this);
  if (every_column) {
    for (const std::string_view field : fields) {
      for (const std::string_view token : text::tokens(field)) words.push_back(token);
    }
    return {};
  }
  words.push_back(column < fields.size() ? headword(fields[column]) : "");
  const auto after =
      std::find_if(fields.begin() + static_cast<long>(std::min(column + 1, fields.size())),
                   fields.end(), [](std::string_view field) { return !field.empty(); });
  return after == fields.end() ? "" : line.substr(after->data() - line.data());
}

Result<Layout> find_layout(std::string_view text, std::string_view column) {
  return LayoutFinder(text, column).find();
}

}  // namespace wordhall::list

#include "cli/reports/html.hpp"

#include <array>
#include <cmath>

#include "engine/base/text.hpp"
#include "web/files.hpp"

namespace wordhall::cli::html {

std::string escaped(std::string_view words) {
  std::string safe;
  for (const char sign : text::printable(words)) {
    const bool is_markup = std::string_view("&<>\"'").find(sign) != std::string_view::npos;
    safe += is_markup ? fmt::format("&#{};", static_cast<int>(sign)) : std::string(1, sign);
  }
  return safe;
}

std::string page(std::string_view title, std::string_view body) {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<style>{1}</style>
<h1>{0}</h1>
{2}
</html>
)",
                     escaped(title), web::file("report.css").content, body);
}

std::string table(std::span<const std::vector<std::string>> cells,
                  std::span<const std::string> attributes) {
  std::string markup = "<div class=scroll><table>\n";
  for (const std::vector<std::string>& row : cells) {
    const std::size_t number = &row - cells.data();
    markup += number < attributes.size() ? "<tr " + attributes[number] + '>' : "<tr>";
    for (const std::string& cell : row) markup += (number == 0 ? "<th>" : "<td>") + escaped(cell);
    markup += '\n';
  }
  return markup + "</table></div>\n";
}

std::string_view colour(std::size_t number) {
  constexpr std::array<std::string_view, 7> kColours = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                        "#e69f00", "#56b4e9", "#888888"};
  return kColours[number % kColours.size()];
}

std::vector<double> Axis::ticks() const {
  double step = std::pow(10, std::floor(std::log10((high - low) / 8)));
  for (const double factor : {2.0, 2.5, 2.0}) step *= (high - low) / step > 10 ? factor : 1;
  std::vector<double> values;
  for (auto count = std::lround(std::ceil(low / step)); static_cast<double>(count) * step <= high;
       ++count)
    values.push_back(static_cast<double>(count) * step);
  return values;
}

std::string horizontal_scale(const Axis& axis, double top, double bottom, std::string_view name) {
  std::string markup;
  for (const double value : axis.ticks()) {
    markup += fmt::format(
        R"(<line class="grid" x1="{0:.1f}" x2="{0:.1f}" y1="{1}" y2="{2}"/><text x="{0:.1f}" y="{3}" text-anchor="middle">{4:g}</text>)",
        axis(value), top, bottom, bottom + 16, value);
  }
  return markup + fmt::format(R"(<text x="{}" y="{}" text-anchor="middle">{}</text>)",
                              (axis.from + axis.to) / 2, bottom + 34, escaped(name));
}

std::string svg(double width, double height, std::string_view label, std::string_view content) {
  return fmt::format(
      R"(<svg role="img" aria-label="{2}" width="{0}" height="{1}" viewBox="0 0 {0} {1}">{3}</svg>)"
      "\n",
      width, height, escaped(label), content);
}

}  // namespace wordhall::cli::html

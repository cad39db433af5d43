#pragma once

#include <span>
#include <string>
#include <vector>

#include <fmt/format.h>

namespace wordhall::cli::html {

// Pages that need no other file and no network.

std::string escaped(std::string_view words);
std::string page(std::string_view title, std::string_view body);
// The first row is the heading. `attributes` are markup, for as many rows as they cover.
std::string table(std::span<const std::vector<std::string>> cells,
                  std::span<const std::string> attributes = {});
// One of a set that can be told apart.
std::string_view colour(std::size_t number);

// One dimension of a plot: from values to pixels.
struct Axis {
  double low = 0;
  double high = 1;
  double from = 0;
  double to = 1;

  [[nodiscard]] double operator()(double value) const {
    return from + ((to - from) * (value - low) / (high - low));
  }
  // A few round values.
  [[nodiscard]] std::vector<double> ticks() const;
};

// Grid lines from `top` to `bottom` at the ticks of a horizontal axis, with its numbers and name
// below.
std::string horizontal_scale(const Axis& axis, double top, double bottom, std::string_view name);
std::string svg(double width, double height, std::string_view label, std::string_view content);

}  // namespace wordhall::cli::html

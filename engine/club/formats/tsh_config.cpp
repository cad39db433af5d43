#include "engine/club/formats/exchange.hpp"

namespace wordhall::club {
namespace {

// tsh's names for our settings.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kTshKeys = {
    {{"event_name", "title"},
     {"max_rounds", "rounds"},
     {"bye_spread", "bye_spread"},
     {"spread_cap", "spread_cap"},
     {"gibson", "gibson"}}};

// A number, a list of numbers, or a string in which Perl would put nothing in place.
std::optional<std::string> literal_in(std::string_view value) {
  value = text::trim(value);
  if (value.starts_with('\'') || value.starts_with('"')) {
    const std::size_t end = value.find(value.front(), 1);
    if (end == std::string_view::npos) return {};
    const std::string_view inside = value.substr(1, end - 1);
    const std::string_view after = text::trim(value.substr(end + 1));
    const bool is_plain =
        inside.find_first_of(value.front() == '"' ? "$@\\" : "\\") == std::string_view::npos;
    if (!is_plain || !(after.empty() || after == ";" || after.starts_with('#'))) return {};
    return std::string(inside);
  }
  std::string numbers(text::trim(value.substr(0, value.find('#'))));
  if (numbers.find_first_not_of("0123456789-[], ;") != std::string::npos) return {};
  std::erase_if(numbers, [](char sign) { return sign == '[' || sign == ']' || sign == ';'; });
  return numbers;
}

// False if it says nothing that an event can use.
bool take_config(Settings& settings, std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) return false;
  const std::string key = text::lower(text::trim(assignment.substr(0, equals)));
  const auto* known =
      std::ranges::find_if(kTshKeys, [&](const auto& names) { return names.first == key; });
  const std::optional<std::string> value = literal_in(assignment.substr(equals + 1));
  return known != kTshKeys.end() && value && settings.set(known->second, *value);
}

}  // namespace

Result<std::vector<TshDivision>> read_tsh_config(Settings& settings, std::string_view text,
                                                 Remarks& remarks) {
  std::vector<TshDivision> divisions;
  std::vector<int> unused;
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = text::take_line(text);
    const std::string command = text::lower(text::take_token(line));
    if (command.empty() || command.starts_with('#')) continue;
    if (command == "division") {
      const std::string name = text::printable(text::upper(text::take_token(line)));
      const std::string file(text::trim(line.substr(0, line.find('#'))));
      if (file.empty() || file.find('/') != std::string::npos)
        return fail("bad-event", "line {}: a division has a name and a file in the same folder",
                    number);
      divisions.push_back({.name = name, .file = file});
    } else if (command != "config" || !take_config(settings, line)) {
      unused.push_back(number);
    }
  }
  if (divisions.empty()) return fail("bad-event", "it has no line such as \"division A a.t\"");
  if (!unused.empty())
    remarks.push_back(
        fmt::format("these lines of config.tsh are not used, and Perl is never run: {}",
                    fmt::join(unused, ", ")));
  return divisions;
}

std::vector<TshDivision> tsh_divisions(const Event& event) {
  std::vector<TshDivision> divisions;
  for (const std::string& name : event.divisions()) {
    std::string stem = text::lower(text::without_accents(name));
    std::erase_if(stem,
                  [](char sign) { return std::isalnum(static_cast<unsigned char>(sign)) == 0; });
    while (stem.empty() || std::ranges::count(divisions, stem + ".t", &TshDivision::file) > 0)
      stem += 'x';
    divisions.push_back({.name = name, .file = stem + ".t"});
  }
  return divisions;
}

std::string write_tsh_config(const Event& event, Remarks& remarks) {
  std::string file;
  for (const TshDivision& division : tsh_divisions(event)) {
    const std::string_view stem(division.file.data(), division.file.size() - 2);
    file += fmt::format("division {} {}\n", text::upper(stem), division.file);
  }
  // tsh will evaluate these, so a title must not be able to end its quotes.
  std::string title = event.settings.title;
  std::erase_if(title, [](char sign) { return sign == '\'' || sign == '\\' || sign == '#'; });
  if (!title.empty()) file += fmt::format("config event_name = '{}'\n", title);
  const Settings& settings = event.settings;
  if (settings.rounds > 0) file += fmt::format("config max_rounds = {}\n", settings.rounds);
  file += fmt::format("config bye_spread = {}\n", settings.bye_spread);
  if (settings.cap_in(1) > 0) file += fmt::format("config spread_cap = {}\n", settings.cap_in(1));
  if (settings.spread_cap.size() > 1)
    remarks.emplace_back("config.tsh has only the first round's spread cap");
  if (settings.gibson > 0) file += "config gibson = 1\n";
  return file;
}

}  // namespace wordhall::club

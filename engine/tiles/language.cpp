#include "engine/tiles/language.hpp"

#include <algorithm>

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall {
namespace {

Language language_from(const Json& row) {
  const std::string name = row.at("name");
  Language language{.name = name,
                    .tiles = row.value("tiles", name),
                    .other_names = row.value("names", std::vector<std::string>()),
                    .lexicons = row.value("lexicons", std::vector<std::string>())};
  if (row.contains("exchange_minimum")) language.exchange_minimum = row.at("exchange_minimum");
  if (!row.contains("list")) return language;
  const Json& list = row.at("list");
  language.list = {.packages = list.at("package"),
                   .file = list.at("file"),
                   .encoding = list.value("encoding", "UTF-8"),
                   .lacks = list.value("lacks", ""),
                   .capital_nouns = list.value("capital_nouns", false),
                   .vowelless_words = list.value("vowelless_words", false),
                   .expand = list.value("expand", false)};
  return language;
}

// FRA24 and FRA_2024 are editions of FRA, but FRANK is not.
bool is_edition_of(std::string_view name, std::string_view family) {
  if (!name.starts_with(family)) return false;
  const std::u32string rest = text::characters(name.substr(family.size()));
  return rest.empty() || !text::is_letter(rest.front());
}

template <class Matches>
const Language* find_language(Matches matches) {
  const auto found = std::ranges::find_if(languages(), matches);
  return found == languages().end() ? nullptr : &*found;
}

}  // namespace

std::span<const Language> languages() {
  static const std::vector<Language> table = [] {
    const Json file = corpus::load("languages", "table").value();
    std::vector<Language> rows;
    for (const Json& row : file.at("languages")) rows.push_back(language_from(row));
    return rows;
  }();
  return table;
}

const Language* language_named(std::string_view name) {
  const std::string wanted = text::lower(name);
  return find_language([&](const Language& language) {
    return language.name == wanted || std::ranges::count(language.other_names, wanted) > 0;
  });
}

const Language* language_of_lexicon(std::string_view name) {
  if (name.empty()) return nullptr;
  const std::string given = text::lower(name);
  const auto fits = [&](const std::string& family) {
    return is_edition_of(given, text::lower(family));
  };
  return find_language([&](const Language& language) {
    return fits(language.name) || std::ranges::any_of(language.other_names, fits) ||
           std::ranges::any_of(language.lexicons, fits);
  });
}

}  // namespace wordhall

#include "engine/base/corpus.hpp"

#include <fmt/ranges.h>

#include "engine/base/json.hpp"
#include "engine/base/text.hpp"

namespace wordhall::corpus {

std::vector<std::string_view> names(std::string_view folder) {
  std::vector<std::string_view> result;
  for (const File& file : files()) {
    if (file.folder == folder) result.push_back(file.name);
  }
  return result;
}

Result<Json> load(std::string_view folder, std::string_view name) {
  const std::string wanted = text::lower(name);
  for (const File& file : files()) {
    if (file.folder == folder && file.name == wanted) return json::parse_object(file.content);
  }
  return fail("unknown-name", "{} is not among the built-in {}: {}", text::quote(name), folder,
              fmt::join(names(folder), ", "));
}

}  // namespace wordhall::corpus

#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/base/json_fwd.hpp"
#include "engine/base/result.hpp"

// The files of corpus/, which the build embeds.
namespace wordhall::corpus {

struct File {
  std::string_view folder;
  std::string_view name;  // Without ".json".
  std::string_view content;
};

std::span<const File> files();

// The KLV2 file of that name in corpus/values/, or nothing.
std::string_view leave_table(std::string_view name);
// Likewise the value net.
std::string_view value_net(std::string_view name);

std::vector<std::string_view> names(std::string_view folder);

// The name may be in any case. If it is unknown, the error lists the folder's names.
Result<Json> load(std::string_view folder, std::string_view name);

}  // namespace wordhall::corpus

#pragma once

#include <string_view>

// The files of web/ that the build embeds.
namespace wordhall::web {

struct File {
  std::string_view content;
  std::string_view gzipped;
};

// Empty if there is none. A build without Node has only the style sheets of reports.
File file(std::string_view name);

// A hash of them all.
std::string_view version();

}  // namespace wordhall::web

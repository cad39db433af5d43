#pragma once

#include <string_view>

#include "platform/files.hpp"

namespace wordhall::cli {

// Keeps game records as game-0001.gcg and onwards, and never replaces one.
class RecordFolder {
 public:
  explicit RecordFolder(Path folder) : folder_(std::move(folder)) {}

  Result<Path> add(std::string_view record) {
    for (;;) {
      Path path = folder_ / fmt::format("game-{:04}.gcg", ++last_number_);
      if (std::error_code ignored; std::filesystem::exists(path, ignored)) continue;
      const auto written = write_file(path, record, WriteMode::kNew);
      if (written) return path;
      if (written.error().code != "exists") return tl::unexpected(written.error());
    }
  }

 private:
  Path folder_;
  int last_number_ = 0;
};

}  // namespace wordhall::cli

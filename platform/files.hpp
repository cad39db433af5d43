#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>

#include "engine/base/blob.hpp"
#include "engine/base/json_fwd.hpp"
#include "engine/base/result.hpp"

namespace wordhall {

using Path = std::filesystem::path;

inline constexpr std::size_t kMegabyte = 1UL << 20;
inline constexpr std::size_t kMaxRecordBytes = 4 * kMegabyte;
inline constexpr std::size_t kMaxLeavesBytes = 256 * kMegabyte;

// Maps a regular file and reads any other kind. The path "-" is standard input.
Result<Blob> read_file(const Path& path, std::size_t size_limit);

// A copy in huge pages where the system has them, for a table that a long search reads at random.
Blob in_huge_pages(const Blob& file);
// A preset, a board or a tile set.
Result<Json> read_json_file(const Path& path);

enum class WriteMode : std::uint8_t {
  kReplace,
  kNew,        // Fails with the code "exists" rather than replace a file.
  kNewPrivate  // Likewise, and only the user may read it.
};

// So that nothing is ever made with the name "-" by mistake.
Result<> check_not_dash(const Path& path);

// Writes the whole file or leaves the place as it was.
Result<> write_file(const Path& path, std::string_view bytes, WriteMode mode = WriteMode::kReplace);

// Likewise, with whatever `fill` puts in an empty draft. That returns false if a system call
// failed.
Result<> make_file(const Path& path, WriteMode mode,
                   const std::function<bool(const Path& draft, int descriptor)>& fill);

// A file or folder that is removed, if it is there, when this is destroyed.
class Scratch {
 public:
  explicit Scratch(Path path) : path_(std::move(path)) {}
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  [[nodiscard]] const Path& path() const { return path_; }

 private:
  Path path_;
};

// Makes the folder if need be, and checks that files can be written there.
Result<> prepare_folder(const Path& folder);
// Likewise, and the folders that it makes are closed to other users.
Result<> prepare_private_folder(const Path& folder);

// Makes the names in a folder survive a loss of power. An empty path is the current folder.
Result<> sync_folder(const Path& folder);

// The reason for the last failed system call.
std::string system_reason();

}  // namespace wordhall

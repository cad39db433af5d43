#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "engine/base/blob.hpp"
#include "engine/base/json_fwd.hpp"
#include "engine/base/result.hpp"

namespace wordhall {

using Path = std::filesystem::path;

inline constexpr std::size_t kMegabyte = 1UL << 20;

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

// Writes the whole file or leaves the place as it was.
Result<> write_file(const Path& path, std::string_view bytes, WriteMode mode = WriteMode::kReplace);

// Makes the folder if need be, and checks that files can be written there.
Result<> prepare_folder(const Path& folder);

// The reason for the last failed system call.
std::string system_reason();

}  // namespace wordhall

#pragma once

#include <optional>
#include <string>

#include "platform/files.hpp"

// Where things are on this computer.
namespace wordhall {

// Empty if it is not set.
std::string environment(const char* name);

// What a child of this process runs to be the same program, even if its file has since been
// replaced or removed. Ask again for each child.
Path executable_path();

// The user's folders, as the XDG base directory specification places them. Made on demand, and
// closed to other users.
Result<Path> cache_folder();
Result<Path> data_folder();
// Not made, since it is mostly only read.
Result<Path> config_folder();

// The first such file below a folder of XDG_DATA_DIRS, or below /usr/local/share or /usr/share.
std::optional<Path> system_file(std::string_view name);

// A file that the build leaves, or the installation puts, near the binary.
Result<Path> shipped_file(std::string_view name);

}  // namespace wordhall

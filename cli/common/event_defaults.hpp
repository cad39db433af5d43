#pragma once

#include "engine/club/log.hpp"
#include "platform/files.hpp"

namespace wordhall::cli {

// Without a name, it is the user's own.
club::Author author_now(const std::string& name);
// Today's date, and the file's name as the title.
club::Settings fresh_settings(const Path& path, club::Settings settings = {});

}  // namespace wordhall::cli

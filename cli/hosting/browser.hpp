#pragma once

#include "protocol/host/transport/site.hpp"

namespace wordhall::cli {

// False in a build without Node.
bool has_page();

// The browser client's files, with nobody trusted yet.
protocol::Site site_of_page();

// With $BROWSER, or else xdg-open. The browser outlives this program.
Result<> open_in_browser(const std::string& link);

}  // namespace wordhall::cli

#pragma once

#include <string>
#include <vector>

namespace wordhall::cli {

// Rows of half blocks, to be shown in white on black. None if the text is too long for a code.
std::vector<std::string> qr_code_rows(const std::string& text);

// The link on a line of its own, after its QR code if standard output is a terminal.
std::string link_for_terminal(const std::string& link);

}  // namespace wordhall::cli

#include "cli/display/qr_code.hpp"

#include <array>

#include <qrcodegen/qrcodegen.hpp>
#include <unistd.h>

#include "cli/common/output.hpp"

namespace wordhall::cli {

std::vector<std::string> qr_code_rows(const std::string& text) {
  constexpr std::size_t kLongest = 500;
  constexpr int kMargin = 2;
  // By whether the upper half is dark, and the lower.
  constexpr std::array kBlocks = {"█", "▀", "▄", " "};
  if (text.empty() || text.size() > kLongest) return {};
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  std::vector<std::string> rows;
  for (int y = -kMargin; y < code.getSize() + kMargin; y += 2) {
    std::string& row = rows.emplace_back();
    for (int x = -kMargin; x < code.getSize() + kMargin; ++x)
      row += kBlocks[(code.getModule(x, y) ? 2 : 0) + (code.getModule(x, y + 1) ? 1 : 0)];
  }
  return rows;
}

std::string link_for_terminal(const std::string& link) {
  std::string page;
  if (::isatty(STDOUT_FILENO) != 0) {
    for (const std::string& row : qr_code_rows(link))
      page += (Output::colour() ? "\x1b[97;40m" + row + "\x1b[0m" : row) + '\n';
  }
  return page + link + '\n';
}

}  // namespace wordhall::cli

#pragma once

#include <string>
#include <vector>

#include "engine/boggle/grid.hpp"
#include "platform/files.hpp"
#include "protocol/client/address.hpp"

namespace wordhall::cli {

struct BogglePreferences {
  int size = 4;
  boggle::Dice dice = boggle::Dice::kStandard;
  boggle::Options options;
  int seconds = 180;  // 0 is to find them all, with the clock counting up.
  bool shading = false;
  bool familiar = false;  // Only familiar words count as missed.
};

inline constexpr int kLongestBoggleSeconds = 3600;

// What `join`, `play` and `boggle` start from, before their flags (docs/terminal.md).
struct Preferences {
  std::string name;
  protocol::Address address;
  std::string language;
  std::string country;
  std::string dictionary;
  std::string tiles;
  std::string rules = "classic";
  std::vector<std::string> settings;  // KEY=VALUE
  std::string level = "strong";
  BogglePreferences boggle;

  // From the user's file. What that does not say comes from the login name and the locale.
  static Result<Preferences> load();
  // Returns the file.
  [[nodiscard]] Result<Path> save() const;
};

}  // namespace wordhall::cli

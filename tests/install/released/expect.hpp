#pragma once

#include <source_location>
#include <stdexcept>
#include <string>

inline void expect(bool holds, std::source_location place = std::source_location::current()) {
  if (!holds) throw std::logic_error(place.file_name() + (':' + std::to_string(place.line())));
}

// Throws if a released name no longer does what it did.
void check_shared_rule_book();

#pragma once

#include <string_view>
#include <vector>

// Lines of a table, as spreadsheets and people write them.
namespace wordhall {

// Trimmed, and without their quotes. A space as the separator stands for any run of white space.
std::vector<std::string_view> cells_of(std::string_view line, char separator);

// The first of tab, semicolon and comma that the line has, or else a space.
char separator_in(std::string_view line);

}  // namespace wordhall

#pragma once

#include <optional>
#include <string_view>
#include <vector>

// Which column of a table holds the words, judged by what the columns look like.
namespace wordhall::list {

using Row = std::vector<std::string_view>;

// Nothing unless it is plain. Where only spaces part the fields, what follows the word may be
// prose.
std::optional<std::size_t> plain_word_column(const std::vector<Row>& rows, bool parted_by_spaces);

// Whether that row is unlike the others in the way that column names are.
bool is_header_of(const Row& row, const std::vector<Row>& others);

}  // namespace wordhall::list

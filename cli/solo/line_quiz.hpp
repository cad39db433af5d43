#pragma once

#include "cli/common/output.hpp"
#include "cli/display/word_view.hpp"
#include "protocol/host/store/card_rows.hpp"

namespace wordhall::cli {

struct LineQuiz {
  protocol::Database& database;
  protocol::CardboxName box;
  const Lexicon& lexicon;
  WordDetails& details;
  Output output;

  // Reads answers from standard input until that or the cards end, and stores each grade at once. A
  // card that is missed comes again at the end.
  void ask(const std::vector<Card>& cards);
  void print_counts() const;
};

std::int64_t seconds_since_1970();

}  // namespace wordhall::cli

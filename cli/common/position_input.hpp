#pragma once

#include "bots/evaluation/static_evaluator.hpp"
#include "cli/common/setup.hpp"
#include "engine/formats/gcg_decisions.hpp"

namespace wordhall::cli {

// A position that a command was given, as CGP or as a turn of a record.
struct GivenPosition {
  std::shared_ptr<const Rules> rules;
  Lexicon lexicon;  // Only for a search.
  gcg::Decision decision;
  std::string lexicon_name;  // As the record has it.
  bool is_from_record = false;
  bool is_over = false;
};

// Without a turn, the position after the last.
Result<GivenPosition> position_in_record(Setup& setup, const std::string& path,
                                         std::optional<int> turn, const std::string& encoding = "");

// It names a record if a turn is given or it ends in .gcg. The player to move has tiles.
Result<GivenPosition> position_to_search(Setup& setup, std::string_view input,
                                         std::optional<int> turn);

// Those of --try. A phony is taken to stand, with a remark.
Result<std::vector<Candidate>> tried_moves(std::span<const std::string> typed,
                                           const GivenPosition& given,
                                           const StaticEvaluator& evaluator);

}  // namespace wordhall::cli

#pragma once

#include "engine/evaluation/values.hpp"
#include "engine/study/edited_game.hpp"
#include "protocol/host/hall/tutor.hpp"

namespace wordhall {

using ValuesFor = std::function<Values(const Rules&, const Lexicon&)>;

// A lesson's record, under the rules that it names.
struct OpenLesson {
  static Result<OpenLesson> open(const protocol::Lesson& lesson, const ValuesFor& values_for);

  protocol::Preset rules;
  std::shared_ptr<const Lexicon> lexicon;
  Values values;
  EditedGame game;
  std::vector<std::string> warnings;
};

}  // namespace wordhall

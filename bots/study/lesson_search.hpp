#pragma once

#include "bots/study/open_lesson.hpp"

namespace wordhall {

// Of one turn, or of the whole game.
Result<protocol::notice::Thought> search_lesson(const OpenLesson& lesson,
                                                const protocol::request::Think& request,
                                                protocol::ThinkingBudget budget,
                                                const std::stop_token& stop,
                                                const protocol::Tutor::Report& report);

}  // namespace wordhall

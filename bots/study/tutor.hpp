#pragma once

#include "bots/study/open_lesson.hpp"

namespace wordhall {

// `values_for` may be called on several threads at once.
std::shared_ptr<const protocol::Tutor> make_tutor(ValuesFor values_for);

}  // namespace wordhall

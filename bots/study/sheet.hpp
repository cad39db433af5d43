#pragma once

#include "bots/study/open_lesson.hpp"

namespace wordhall {

// Makes the request's edit, if it has one, and describes the result.
Result<protocol::reply::Sheet> sheet_for(OpenLesson lesson, const protocol::request::Study& request,
                                         bool gives_help);

}  // namespace wordhall

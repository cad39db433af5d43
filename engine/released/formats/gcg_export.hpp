#pragma once

namespace wordhall::gcg {

Record record_of(const Rules& rules, std::string_view lexicon, std::span<const std::string> nicks,
                 std::span<const Event> events);

}  // namespace wordhall::gcg

#pragma once

#include <optional>
#include <vector>

#include "engine/base/digest.hpp"
#include "engine/base/json.hpp"

namespace wordhall::protocol {

// What a user's last requests came to, so that one that is retried acts once.
class RecentReplies {
 public:
  [[nodiscard]] std::optional<Result<Json>> recall(const Json& id, const Json& request) const {
    const auto found = std::ranges::find(entries_, digest_of(id), &Entry::id);
    if (found == entries_.end()) return {};
    if (found->request == digest_of(request)) return found->result;
    return fail("id-reused", "that id belongs to another request; use a new one");
  }
  void keep(const Json& id, const Json& request, const Result<Json>& result) {
    if (entries_.size() == kMostKept) entries_.erase(entries_.begin());
    entries_.push_back({.id = digest_of(id), .request = digest_of(request), .result = result});
  }
  void clear() { entries_ = std::vector<Entry>(); }

 private:
  static constexpr std::size_t kMostKept = 32;

  struct Entry {
    std::uint64_t id = 0;
    std::uint64_t request = 0;
    Result<Json> result;
  };

  // The plain kind of JSON sorts its keys, whose order must not matter.
  static std::uint64_t digest_of(const nlohmann::json& value) { return checksum(value.dump()); }

  std::vector<Entry> entries_;
};

}  // namespace wordhall::protocol

#include "protocol/host/hall/recent_replies.hpp"

#include "engine/base/digest.hpp"
#include "protocol/messages/codec.hpp"

namespace wordhall::protocol {

// Written out afresh, so that spacing and the order of keys do not matter.
RecentReplies::Key RecentReplies::key_of(const RequestId& id, const Request& request) {
  return {.id = std::hash<RequestId>()(id), .request = checksum(encode_request(id, request))};
}

std::optional<Result<reply::Done>> RecentReplies::recall(Key key) const {
  const auto found =
      std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.key.id == key.id; });
  if (found == entries_.end()) return {};
  if (found->key.request != key.request)
    return fail("id-reused", "that id belongs to another request; use a new one");
  if (found->refusal) return tl::unexpected(*found->refusal);
  return found->done;
}

void RecentReplies::keep(Key key, const Result<reply::Done>& result) {
  if (entries_.empty()) kept_ = 0;
  if (entries_.size() < kMostKept) entries_.emplace_back();
  entries_[kept_++ % kMostKept] = {
      .key = key,
      .done = result.value_or(reply::Done()),
      .refusal = result ? nullptr : std::make_unique<Error>(result.error())};
}

}  // namespace wordhall::protocol

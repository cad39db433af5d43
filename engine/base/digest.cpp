#include "engine/base/digest.hpp"

// The newer calls look the algorithm up under a lock each time, which costs more than the hash.
#define OPENSSL_SUPPRESS_DEPRECATED

#include <fmt/ranges.h>
#include <openssl/sha.h>
#include <xxhash.h>
#ifdef __x86_64__
#include <xxh_x86dispatch.h>  // Makes the same functions use the widest vectors that there are.
#endif

namespace wordhall {

Sha256 sha256(std::string_view bytes) {
  Sha256 digest{};
  SHA256_CTX state;
  SHA256_Init(&state);
  SHA256_Update(&state, bytes.data(), bytes.size());
  SHA256_Final(digest.data(), &state);
  return digest;
}

std::string hex(const Sha256& digest) { return fmt::format("{:02x}", fmt::join(digest, "")); }

std::uint64_t checksum(std::string_view bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

}  // namespace wordhall

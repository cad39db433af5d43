#include "engine/base/random.hpp"

#include <bit>
#include <cassert>
#include <charconv>
#include <string>

#include "engine/base/blob.hpp"

namespace wordhall {

Secret Secret::from_seed(std::uint64_t seed) { return Secret{}.derive("seed", seed); }

std::optional<Secret> Secret::from_hex(std::string_view digits) {
  Secret secret;
  if (digits.size() != 2 * secret.bytes.size()) return {};
  for (const char* pair = digits.data(); std::uint8_t& byte : secret.bytes) {
    if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) return {};
    pair += 2;
  }
  return secret;
}

Secret Secret::derive(std::string_view purpose, std::uint64_t number) const {
  std::string input(bytes_of(bytes));
  input += bytes_of(std::array{number});
  input += purpose;
  return {sha256(input)};
}

int Random::below(int bound) {
  assert(bound > 0);
  const auto range = static_cast<std::uint32_t>(bound);
  const std::uint32_t unbiased_end = UINT32_MAX - (UINT32_MAX % range);
  std::uint32_t value = next();
  while (value >= unbiased_end) value = next();
  return static_cast<int>(value % range);
}

std::uint32_t Random::next() {
  const std::size_t position = drawn_ % block_.size();
  if (position == 0) {
    block_ = std::bit_cast<decltype(block_)>(secret_.derive("", drawn_ / block_.size()).bytes);
  }
  ++drawn_;
  return block_[position];
}

}  // namespace wordhall

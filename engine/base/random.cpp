#include "engine/base/random.hpp"

#include <bit>
#include <cassert>
#include <string>

#include "engine/base/blob.hpp"

namespace wordhall {

Secret Secret::from_seed(std::uint64_t seed) { return Secret{}.derive("seed", seed); }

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

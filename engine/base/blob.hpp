#pragma once

#include <bit>
#include <cstring>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace wordhall {

static_assert(std::endian::native == std::endian::little, "binary formats are read in place");

// Read-only bytes, aligned to 8, with whatever keeps them alive: a string or a mapped file.
class Blob {
 public:
  Blob() = default;
  Blob(std::shared_ptr<const void> owner, std::string_view bytes)
      : owner_(std::move(owner)), bytes_(bytes) {}
  explicit Blob(std::string bytes) {
    auto owned = std::make_shared<const std::string>(std::move(bytes));
    bytes_ = *owned;
    owner_ = std::move(owned);
  }

  [[nodiscard]] std::string_view bytes() const { return bytes_; }

 private:
  std::shared_ptr<const void> owner_;
  std::string_view bytes_;
};

template <class T>
std::span<const T> view_as(std::string_view bytes) {
  static_assert(std::is_trivially_copyable_v<T>);
  return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
}

template <class Items>
std::string_view bytes_of(const Items& items) {
  return {reinterpret_cast<const char*>(std::data(items)),
          std::size(items) * sizeof(*std::data(items))};
}

}  // namespace wordhall

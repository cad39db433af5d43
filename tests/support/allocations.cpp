#include <cstdlib>
#include <new>

#include "support/fixtures.hpp"

namespace {

thread_local std::size_t allocation_count = 0;

}  // namespace

std::size_t wordhall::test::allocations() { return allocation_count; }

// Not inlined, or the compiler would see a `new` paired with `free`.
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocation_count;
  return std::malloc(std::max<std::size_t>(size, 1));
}

[[gnu::noinline]] void* operator new(std::size_t size) {
  void* memory = operator new(size, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

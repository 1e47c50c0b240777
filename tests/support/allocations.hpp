#pragma once

#include <cstdlib>
#include <new>

// This replaces operator new, so only one file of a test program may include it.
// NOLINTBEGIN(misc-definitions-in-headers)

namespace hblank::test {

/// How many the program has made so far.
inline std::size_t allocations = 0;

}  // namespace hblank::test

// Not inlined, or the compiler takes malloc and delete for a mismatched pair.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++hblank::test::allocations;
    if (void* memory = std::malloc(size)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++hblank::test::allocations;
    return std::malloc(size);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

// NOLINTEND(misc-definitions-in-headers)

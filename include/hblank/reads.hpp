#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <type_traits>

// How a PPU learns that a handler read a register before it wrote it: see Write::builds_on. Not for games to call.
namespace hblank::detail {

/// How many handlers and effects of observed PPUs are running, on all threads. At 0, a read costs one test.
extern std::atomic<int> read_listeners;

/// These two use the log of the handler or effect that is running on this thread, if it has one.
[[gnu::cold]] void log_read(const void* field, std::uint64_t bits) noexcept;
bool is_read_logged(const void* field, std::uint64_t bits) noexcept;

template <class T>
constexpr std::uint64_t bits_of(T value) {
    constexpr auto size = sizeof(T);  // NOLINT(bugprone-sizeof-expression): a field may be a pointer.
    using Small = std::conditional_t<size == 1, std::uint8_t, std::uint32_t>;
    return std::bit_cast<std::conditional_t<size == 8, std::uint64_t, Small>>(value);
}

/// Gives the field's value, and logs that it was read.
template <class T>
constexpr T noted(const T& field) {
    const T value = field;
    if (!std::is_constant_evaluated() && read_listeners.load(std::memory_order_relaxed) != 0) [[unlikely]]
        log_read(static_cast<const void*>(&field), bits_of(value));
    return value;
}

/// Whether the running handler or effect has read the value that the field holds now.
template <class T>
bool was_read(const T& field) {
    return is_read_logged(static_cast<const void*>(&field), bits_of(field));
}

}  // namespace hblank::detail

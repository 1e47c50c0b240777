#pragma once

#include <optional>
#include <unordered_map>

#include "history/record/record.hpp"

namespace hblank::history {

/// Where a value on one line came from.
struct Origin {
    const Event* code = nullptr;    ///< The last write of this frame's VBLANK or handlers.
    const Event* effect = nullptr;  ///< The last write of an effect on this line.
    /// What the line above was drawn with, if anything was written on either line. For line 0, what VBLANK left.
    std::optional<std::int64_t> above;

    bool written() const { return code != nullptr || effect != nullptr; }
    bool changed_to(std::int64_t value) const { return above.value_or(value) != value; }
};

/// The origin of every value on one line. The record must outlive it.
class Origins {
public:
    Origins() = default;
    /// Unless `entered`, the line's own writes have not been made yet.
    Origins(const FrameRecord& record, int line, bool entered = true);

    Origin of(const Address& address) const;

    /// Whether a register is worth showing: it is a position, was written, or differs from a new object's.
    bool in_use(const Address& address, std::int64_t value) const;

private:
    std::unordered_map<std::uint64_t, Origin> origins_;
};

}  // namespace hblank::history

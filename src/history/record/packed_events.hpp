#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "history/record/record.hpp"

namespace hblank::history {

/// Events in about a quarter of their usual room: each is coded by how it differs from the one before.
class PackedEvents {
public:
    PackedEvents() = default;
    /// Keeps the writes to memory, or the others. `scratch` saves allocating twice.
    PackedEvents(std::span<const Event> events, bool memory, std::vector<std::uint8_t>& scratch);

    /// Appends those up to `last_line`.
    void unpack(std::vector<Event>& events, int last_line = INT_MAX) const;
    std::size_t bytes() const { return bytes_.size(); }

private:
    std::vector<std::uint8_t> bytes_;
};

}  // namespace hblank::history

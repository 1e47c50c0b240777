#pragma once

#include <cstdint>
#include <vector>

#include "history/record/record.hpp"

namespace hblank::history {

/// The values of the screen's registers, and of planes, sprites, palettes and column offsets.
class Snapshot {
public:
    Snapshot() = default;
    /// Of the objects added since there were `known`: by default, all.
    explicit Snapshot(const Vram& vram, const Population& known = {});

    /// `vram` must have all of the objects.
    void restore(Vram& vram) const;
    std::size_t bytes() const { return values_.capacity() * sizeof(std::int64_t); }

private:
    template <class Visit>
    void for_each_object(const Vram& vram, Visit visit) const;

    Population first_;
    Population end_;
    std::vector<std::int64_t> values_;
};

}  // namespace hblank::history

#pragma once

#include <string>
#include <vector>

#include "hblank/console.hpp"

namespace hblank {

/// How a Console speaks to the ROM that it is constructing, whose constructor takes no arguments.
/// It holds on its own thread for as long as it lives.
class Loading {
public:
    Loading(const RomType& rom_type, const RomContext& rom_context);
    Loading(const Loading&) = delete;
    Loading& operator=(const Loading&) = delete;
    ~Loading();

    /// Null unless a Console is making a ROM.
    static const Loading* current();

    const RomType& type;
    const RomContext& context;

private:
    const Loading* outer_;
};

}  // namespace hblank

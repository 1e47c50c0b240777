#include "console/loading.hpp"

#include <utility>

namespace hblank {

namespace {
thread_local const Loading* innermost = nullptr;
}

Loading::Loading(const RomType& rom_type, const RomContext& rom_context)
    : type(rom_type), context(rom_context), outer_(std::exchange(innermost, this)) {}

Loading::~Loading() { innermost = outer_; }

const Loading* Loading::current() { return innermost; }

}  // namespace hblank

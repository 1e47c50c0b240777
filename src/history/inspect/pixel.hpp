#pragma once

#include <string_view>
#include <vector>

#include "hblank/sampler.hpp"
#include "history/inspect/origins.hpp"

namespace hblank::history {

/// A register, palette entry, cell or pixel of art that had a say in a pixel of the screen.
struct Influence {
    Address address;
    std::int64_t value = 0;
    Origin origin;
};

struct PixelLayer {
    enum class Role : std::uint8_t {
        shown,    ///< Opaque, with nothing opaque in front.
        blended,  ///< Mixed with what is behind it.
        hidden,   ///< Behind something opaque.
    };

    Fragment fragment;
    Role role = Role::shown;
    std::vector<Influence> influences;
};

std::string_view role_name(PixelLayer::Role role);

/// Why a pixel has its colour: all that is there, from the front to the backdrop.
/// `vram` and `origins` must be those of the line.
std::vector<PixelLayer> pixel_layers(const Vram& vram, const Origins& origins, Point pixel);

/// Of what pixel_layers() gave: the plane, sprite or backdrop that is in front.
const Fragment& front_fragment(const std::vector<PixelLayer>& layers);

}  // namespace hblank::history

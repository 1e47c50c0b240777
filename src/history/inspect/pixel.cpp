#include "history/inspect/pixel.hpp"

#include <algorithm>
#include <array>

#include "hblank/registers.hpp"

namespace hblank::history {
namespace {

void add_plane_memory(const Plane& plane, const Texel& texel, int x, std::vector<Address>& addresses) {
    const Source& source = *plane.source;
    if (source.device() == Device::map) {
        addresses.push_back({Device::map, source.id(), texel.cell.y * plane.map().columns() + texel.cell.x});
    } else {
        addresses.push_back({Device::bitmap, source.id(), texel.position.y * source.size().width + texel.position.x});
    }
    if (const ColumnOffsets* table = plane.columns) {
        addresses.push_back({Device::columns, table->id(), x / table->column_width() % table->count()});
    }
}

std::vector<Influence> influences(const Vram& vram, const Origins& origins, const Fragment& fragment, int x) {
    std::vector<Address> addresses;
    const VideoObject* owner = fragment.owner;
    if (fragment.screen_wide) {
        for (const char* name : {"screen_mosaic", "screen_tint", "screen_brightness"}) {
            const Address at{Device::screen, 0, find_register(Device::screen, name)};
            if (origins.in_use(at, vram.peek(at))) addresses.push_back(at);
        }
    } else if (owner == nullptr) {
        addresses.push_back({Device::screen, 0, find_register(Device::screen, "backdrop")});
    } else {
        for (Address at{owner->device(), owner->id(), 0}; at.index < std::ssize(registers(at.device)); ++at.index) {
            if (origins.in_use(at, vram.peek(at))) addresses.push_back(at);
        }
        const Texel& texel = fragment.texel;
        if (texel.palette != nullptr) addresses.push_back({Device::palette, texel.palette->id(), texel.entry});
        if (owner->device() == Device::plane && !fragment.window_fill) {
            add_plane_memory(static_cast<const Plane&>(*owner), texel, x, addresses);
        }
    }
    std::vector<Influence> all;
    all.reserve(addresses.size());
    for (const Address& address : addresses) all.push_back({address, vram.peek(address), origins.of(address)});
    return all;
}

}  // namespace

std::string_view role_name(PixelLayer::Role role) {
    return std::array{"shown", "blended", "hidden"}[static_cast<std::size_t>(role)];
}

const Fragment& front_fragment(const std::vector<PixelLayer>& layers) {
    return layers[layers.front().fragment.screen_wide ? 1 : 0].fragment;
}

std::vector<PixelLayer> pixel_layers(const Vram& vram, const Origins& origins, Point pixel) {
    using Role = PixelLayer::Role;
    std::vector<Fragment> fragments = explain_pixel(vram, pixel.x, pixel.y);
    std::ranges::reverse(fragments);

    std::vector<PixelLayer> layers;
    bool covered = false;
    if (fragments.front().screen_wide) pixel = fragments.front().texel.position;
    for (const Fragment& fragment : fragments) {
        const bool opaque = fragment.owner == nullptr ? !fragment.screen_wide
                                                      : fragment.blend == Blend::normal && fragment.shaded.a == 255;
        const Role role = opaque ? Role::shown : Role::blended;
        layers.push_back({fragment, covered ? Role::hidden : role, influences(vram, origins, fragment, pixel.x)});
        covered = covered || opaque;
    }
    return layers;
}

}  // namespace hblank::history

#include "ppu/video_bytes.hpp"

namespace hblank {

std::size_t video_bytes(const Vram& vram) {
    constexpr std::size_t bytes_an_object = 2048;
    std::size_t bytes = 0;
    for (const Device device : {Device::palette, Device::bitmap, Device::map, Device::columns, Device::displacement}) {
        for (int id = 0; id < vram.object_count(device); ++id) {
            const bool is_indexed = device == Device::bitmap && vram.bitmaps()[id].indexed();
            bytes += bytes_an_object + (is_indexed ? 1 : sizeof(Color)) * vram.value_layout(device, id).count;
        }
    }
    for (const Tileset& tileset : vram.tilesets()) {
        bytes += bytes_an_object + std::size_t{40} * tileset.count();
        for (const Animation& animation : tileset.animations()) {
            bytes += 64 + animation.name.size() + animation.steps.size() * sizeof(AnimationStep);
        }
    }
    return bytes;
}

}  // namespace hblank

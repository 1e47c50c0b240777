#include "export/gif/gif_encoder.hpp"

#include <cgif.h>

#include <algorithm>

#include "export/formats/color_table.hpp"

namespace hblank {

namespace {

int write_bytes(void* file, const std::uint8_t* bytes, std::size_t count) {
    return static_cast<OutputFile*>(file)->write(bytes, count) ? 0 : -1;
}

}  // namespace

GifEncoder::GifEncoder(const std::filesystem::path& path, Size size)
    : file_(path), indices_(static_cast<std::size_t>(size.width) * size.height), gif_(nullptr, cgif_close) {
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE;
    config.numLoops = CGIF_INFINITE_LOOP;
    config.width = static_cast<std::uint16_t>(size.width);
    config.height = static_cast<std::uint16_t>(size.height);
    config.pWriteFn = write_bytes;
    config.pContext = &file_;
    gif_.reset(cgif_newgif(&config));
    if (!gif_) file_.fail("the GIF encoder did not start");
}

bool GifEncoder::add_exact(Picture frame, int delay) {
    ColorTable table;
    std::uint8_t* out = indices_.data();
    for (int y = 0; y < frame.size.height; ++y) {
        for (Color color : frame.row(y)) {
            color = is_solid(color) ? Color{color.r, color.g, color.b} : transparent;
            const int index = table.add(color);
            if (index == ColorTable::full) return false;
            *out++ = static_cast<std::uint8_t>(index);
        }
    }
    write_indices(table.colors(), delay);
    return true;
}

void GifEncoder::add_fitted(Picture frame, int delay, NearestColor& palette) {
    std::vector<Color> colors = palette.colors();
    const auto clear = static_cast<std::uint8_t>(colors.size());
    std::uint8_t* out = indices_.data();
    for (int y = 0; y < frame.size.height; ++y) {
        for (const Color color : frame.row(y)) {
            *out++ = is_solid(color) ? static_cast<std::uint8_t>(palette.index(color)) : clear;
        }
    }
    if (std::ranges::find(indices_, clear) != indices_.end()) colors.push_back(transparent);
    write_indices(colors, delay);
}

void GifEncoder::write_indices(std::span<const Color> palette, int delay) {
    std::vector<std::uint8_t> channels;
    for (const Color color : palette) channels.insert(channels.end(), {color.r, color.g, color.b});

    CGIF_FrameConfig frame{};
    frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
    // To cgif a clear pixel and a black one are the same, so it would leave out the change from one to the other.
    if (!last_had_clear_) frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
    frame.pLocalPalette = channels.data();
    frame.numLocalPaletteEntries = static_cast<std::uint16_t>(palette.size());
    frame.pImageData = indices_.data();
    frame.delay = static_cast<std::uint16_t>(delay);
    const auto clear = std::ranges::find(palette, transparent);
    last_had_clear_ = clear != palette.end();
    if (last_had_clear_) {
        frame.attrFlags |= CGIF_FRAME_ATTR_HAS_ALPHA;
        frame.transIndex = static_cast<std::uint8_t>(clear - palette.begin());
    }
    if (cgif_addframe(gif_.get(), &frame) != CGIF_OK) file_.fail("the GIF encoder refused a frame");
}

void GifEncoder::finish() {
    if (cgif_close(gif_.release()) != CGIF_OK) file_.fail("the GIF encoder could not finish");
    file_.commit();
}

}  // namespace hblank
